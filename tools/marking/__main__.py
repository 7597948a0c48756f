"""Measures the Lab's checker: does it pass the programs that an oracle finds right, and no more?"""

import argparse
import sys
from collections.abc import Iterable
from time import monotonic
from typing import NamedTuple, TypeVar

from tools.marking.labels import Label, labels
from tools.marking.marks import Mark, marks
from tools.marking.mutants import sample_mutants
from tools.marking.programs import EXERCISE_NAMES, ROOT, Program, written_programs

T = TypeVar("T")
_OUTPUT = ROOT / "build/marking"


class Result(NamedTuple):
    program: Program
    label: Label
    mark: Mark

    @property
    def agreed(self) -> bool:
        return self.mark.passed == self.label.right

    @property
    def misfiled(self) -> bool:
        return self.program.folder == ("wrong" if self.label.right else "right")


def _collect(doing: str, items: Iterable[T], total: int) -> list[T]:
    began, done = monotonic(), []
    for item in items:
        done.append(item)
        if len(done) % 100 == 0 or len(done) == total:
            print(f"{doing} {len(done)} of {total} in {monotonic() - began:.0f} s", file=sys.stderr)
    return done


def _print_table(results: list[Result]) -> None:
    line = "{:<12}{:>7}{:>7}{:>19}{:>19}{:>12}".format
    print(line("", "right", "wrong", "right that failed", "wrong that passed", "no verdict"))
    for name in (*EXERCISE_NAMES, "all"):
        pairs = [
            (label.right, mark.passed)
            for program, label, mark in results
            if name in (program.exercise, "all")
        ]
        right = sum(is_right for is_right, _ in pairs)
        mistakes = pairs.count((True, False)), pairs.count((False, True))
        unmarked = sum(passed is None for _, passed in pairs)
        print(line(name, right, len(pairs) - right, *mistakes, unmarked))


def _print_result(heading: str, result: Result) -> None:
    program, label, mark = result
    path = _OUTPUT / "sources" / f"{program.name}.py"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(program.source, encoding="utf-8")
    print(f"\n{heading}: {path.relative_to(ROOT)}")
    details = {
        "cause": program.cause,
        "oracle": label.failure,
        "skipped": ", ".join(label.skipped),
        "checker": mark.kind and f"[{mark.kind}] {mark.message}",
    }
    for title, text in details.items():
        if text:
            print(f"  {title + ':':<9}{text}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.marking", description=__doc__)
    parser.add_argument("--mutants", type=int, default=700, metavar="N", help="how many to try")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="chooses the mutants")
    parser.add_argument("--exercise", choices=EXERCISE_NAMES, help="measure only this one")
    parser.add_argument("--messages", action="store_true", help="show messages beside true causes")
    options = parser.parse_args()
    programs = written_programs("right") + written_programs("wrong")
    programs += sample_mutants(options.mutants, options.seed)
    programs = [program for program in programs if options.exercise in (None, program.exercise)]
    labelled = _collect("Labelled", labels(programs, cache=_OUTPUT / "labels"), len(programs))
    marked = _collect("Marked", marks(programs), len(programs))
    results = list(map(Result, programs, labelled, marked))

    _print_table(results)
    for result in results:
        if result.misfiled:
            _print_result("The oracle disagrees with the folder", result)
        elif result.mark.passed is None:
            _print_result("No verdict", result)
        elif not result.agreed:
            _print_result(
                "Right, but failed" if result.label.right else "Wrong, but passed", result
            )
    if options.messages:
        for result in results:
            if result.agreed and not result.label.right:
                _print_result("Wrong, and failed", result)
    return int(any(result.misfiled or not result.agreed for result in results))


if __name__ == "__main__":
    sys.exit(main())
