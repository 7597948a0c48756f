"""Asks the oracle whether a program is right, and remembers what it said."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

from tools.marking.programs import ROOT, Program
from tools.marking.worker import Worker


class Label(NamedTuple):
    failure: str  # the first case that failed, or nothing
    skipped: list[str]  # the sizes that it ran out of time or depth on

    @property
    def right(self) -> bool:
        return not self.failure


def labels(
    programs: Iterable[Program], *, reduced: bool = False, cache: Path | None = None
) -> Iterator[Label]:
    """Each round has its own hash seed and its own random cases. A reduced run has one round."""
    inputs = [*sorted(Path(__file__).parent.glob("oracle/*.py")), ROOT / "wordlists/common.txt"]
    oracle = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    with ExitStack() as stack:
        rounds = [
            stack.enter_context(closing(Worker("tools.marking.oracle", seed, seconds=300)))
            for seed in range(1 if reduced else 3)
        ]
        for program in programs:
            if cache is None:
                yield _label(rounds, program, reduced)
                continue
            key = json.dumps([oracle, reduced, program.exercise, program.source])
            path = cache / f"{hashlib.sha256(key.encode()).hexdigest()}.json"
            if not path.exists():
                cache.mkdir(parents=True, exist_ok=True)
                path.write_text(json.dumps(_label(rounds, program, reduced)))
            yield Label(*json.loads(path.read_text()))


def _label(rounds: list[Worker], program: Program, reduced: bool) -> Label:
    skipped: list[str] = []
    for seed, worker in enumerate(rounds):
        failure, sizes = worker.ask(program.exercise, program.source, seed, reduced)
        skipped += [size for size in sizes if size not in skipped]
        if failure:
            return Label(failure, skipped)
    return Label("", skipped)
