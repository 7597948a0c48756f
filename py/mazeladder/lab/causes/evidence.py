"""A failure, and the experiments that can be made on the program that failed."""

import ast
from collections.abc import Callable, Iterable
from functools import cached_property
from traceback import walk_stack
from types import FrameType
from typing import Any, NamedTuple

from mazeladder.lab.check import Check
from mazeladder.lab.finding import Finding
from mazeladder.lab.running.meter import FILE_NAME, MOST_STEPS
from mazeladder.lab.running.rewriting import parse
from mazeladder.lab.running.student import Program
from mazeladder.lab.trial import NO_ANSWER, RUNAWAYS, Outcome, Trial

_STEPS_AN_EXPERIMENT = 60_000
_MOST_LINES_WATCHED = 1_500


class Sighting(NamedTuple):
    line: int  # about to run
    frame: FrameType
    seen: Any


class Evidence:
    def __init__(self, check: Check[Any], program: Program, case: Any, finding: Finding) -> None:
        self.check, self.program, self.case, self.finding = check, program, case, finding
        trial = Trial(check, program)
        steps = _STEPS_AN_EXPERIMENT if finding.kind in RUNAWAYS else MOST_STEPS
        self.answer, self.seen = trial.run(case, steps).answer, trial.seen
        self.printed = trial.student.console.text

    @cached_property
    def tree(self) -> ast.Module:
        return parse(self.program.source)

    @cached_property
    def definition(self) -> ast.FunctionDef | None:
        """The function that the exercise asks for."""
        functions = (node for node in self.tree.body[::-1] if isinstance(node, ast.FunctionDef))
        return next((node for node in functions if node.name == self.check.defines), None)

    def attempt(self, case: Any, source: str | None = None) -> Outcome:
        """The student's program on another case, or another program."""
        program = self.program if source is None else self.program._replace(source=source)
        return Trial(self.check, program).run(case, _STEPS_AN_EXPERIMENT)

    def is_right_on(self, case: Any) -> bool:
        return self.attempt(case).finding is None

    def is_cured_by(self, source: str) -> bool:
        """Whether this changed program is right on the failing case, and on every telling one."""
        trial = Trial(self.check, self.program._replace(source=source))
        cases = [self.case, *self.check.telling_cases()]
        return not any(trial.run(case, _STEPS_AN_EXPERIMENT).finding for case in cases)

    def behaves_like(self, source: str, cases: Iterable[Any], form: Callable[[Any], Any]) -> bool:
        """Whether a program with a known mistake gives the same answers, once put in `form`."""
        for case in (self.case, *cases):
            theirs, known = self.attempt(case).answer, self.attempt(case, source).answer
            if NO_ANSWER in (theirs, known) or form(theirs) != form(known):
                return False
        return True

    def watch(self, look: Callable[[FrameType, list[Any]], Any]) -> list[Sighting]:
        """What `look` sees at each of the failing run's first lines, and as each call ends."""
        trial, sightings = Trial(self.check, self.program), list[Sighting]()

        def note(frame: FrameType, event: str, _: object) -> bool:
            if event == "return":  # What runs next is the rest of the caller's line.
                callers = (caller for caller, _ in walk_stack(frame.f_back))
                frame = next((at for at in callers if at.f_code.co_filename == FILE_NAME), frame)
            sightings.append(Sighting(frame.f_lineno, frame, look(frame, trial.seen)))
            return len(sightings) < _MOST_LINES_WATCHED

        trial.watch(self.case, note)
        return sightings
