"""Asks the Lab's checker what it makes of a program."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import NamedTuple

from tools.marking.programs import Program
from tools.marking.worker import NoAnswerError, Worker, serve


class Mark(NamedTuple):
    passed: bool | None  # None if the checker itself crashed or hung
    kind: str
    message: str


def marks(programs: Iterable[Program], hash_seed: int = 0) -> Iterator[Mark]:
    with closing(Worker("tools.marking.marks", hash_seed, seconds=60)) as worker:
        for program in programs:
            try:
                yield Mark(*worker.ask(program.exercise, program.source))
            except NoAnswerError as error:
                yield Mark(None, "no-verdict", str(error))


def _mark(exercise: str, source: str) -> Mark:
    # Imported here, so that only the worker depends on the checker.
    from mazeladder.jobs import finish
    from mazeladder.lab.diagnosis import check_program
    from mazeladder.lab.exercises import EXERCISES, program_for

    verdict = finish(check_program(EXERCISES[exercise], program_for(exercise, source)))
    if not verdict.findings:
        return Mark(verdict.passed, "", "")
    return Mark(verdict.passed, verdict.findings[0].kind, verdict.findings[0].message)


if __name__ == "__main__":
    serve(_mark)
