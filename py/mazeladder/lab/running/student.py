"""Loads a student's code and runs it within limits. Whatever goes wrong becomes a finding.

This stops honest mistakes. It is no sandbox: the page and the command each put it in one.
"""

import builtins
import linecache
import sys
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from types import ModuleType
from typing import Any, NamedTuple, TypeVar

from mazeladder.lab.finding import Finding
from mazeladder.lab.running.console import Console
from mazeladder.lab.running.meter import EARLIER_FILE, FILE_NAME, MOST_STEPS, Halt, Meter
from mazeladder.lab.running.modules import MODULES
from mazeladder.lab.running.rewriting import Compiled, compile_metered
from mazeladder.lab.running.sets import (
    SteadyFrozenSet,
    SteadySet,
    forget_ranks,
    steady_hash,
    steady_id,
)
from mazeladder.lab.running.stops import StoppedError, explain, explain_syntax, missing_module_cause
from mazeladder.lab.running.surroundings import Surroundings
from mazeladder.messages import tr

Result = TypeVar("Result")


class Program(NamedTuple):
    source: str
    earlier: Mapping[str, str] = {}  # for each name in the module `earlier`, code that defines it


class Student:
    """One loading of the code. What it keeps in globals lasts from call to call."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.meter = Meter()
        self.console = Console(self.meter)
        self.surroundings = Surroundings(self.console)
        self.notes: list[str] = []  # about the parts of the file that were not run
        self._missing_module: str | None = None
        self._earlier = self._module_of_earlier_answers()
        self.module = self._new_module("student")

    def load(self, name: str) -> Any:
        """Run the file, and give the function or class that it should define."""
        source = self.program.source
        try:
            compiled = compile_metered(source, FILE_NAME)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise StoppedError(explain_syntax(error)) from None
        linecache.cache[FILE_NAME] = (0, None, source.split("\n"), FILE_NAME)
        forget_ranks()
        if compiled.guard_line:
            note = tr(
                "Nothing under the main guard at line {line} runs here, so its prints do not "
                "appear. The Lab imports your file, and calls {name} itself.",
                line=compiled.guard_line,
                name=name,
            )
            self.notes.append(note)
        self.run(lambda: self._execute(compiled, self.module, name, self.notes))
        if not callable(found := vars(self.module).get(name)):
            raise StoppedError(
                Finding("missing", tr("The code does not define {name}.", name=name))
            )
        return found

    def run(self, action: Callable[[], Result], steps: int = MOST_STEPS) -> Result:
        """Call something that calls the student's code. Raises StoppedError if that fails."""
        self.meter.allow(steps)
        try:
            with self.surroundings.in_place():
                result = action()
            if not self.meter.halted:  # A bare `except:` may have swallowed it.
                return result
            finding = explain(self.meter.halted)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            finding = explain(self.meter.halted or error)
            if isinstance(error, NameError) and self._missing_module:
                finding = replace(finding, causes=(missing_module_cause(self._missing_module),))
        self.meter.allow(0)  # This and the raise are out here to free the failed call's memory.
        raise StoppedError(finding)

    def _execute(self, compiled: Compiled, module: ModuleType, name: str, notes: list[str]) -> None:
        """A file often has a little program below the answer, which asks for input or draws."""
        is_cut_short = False
        for statement in compiled.statements:
            try:
                if statement.is_definition or not is_cut_short:
                    exec(statement.code, vars(module))
            except ModuleNotFoundError as error:
                self._missing_module = error.name
                notes.append(
                    tr("The module {name} is not here, so it was left out.", name=error.name)
                )
            except (Exception, SystemExit, Halt) as error:
                if isinstance(error, NameError) and self._missing_module:
                    continue
                is_waiting = compiled.reads_outside or isinstance(error, SystemExit | OSError)
                if not (is_waiting and name in vars(module)):
                    raise
                if not is_cut_short:
                    note = tr(
                        "Your own program at line {line} went no further: there is no keyboard, "
                        "command line or file here. That does not count against your answer.",
                        line=explain(error).line,
                    )
                    notes.append(note)
                is_cut_short = True
                self.meter.allow(MOST_STEPS)

    def _new_module(self, name: str) -> ModuleType:
        module = sys.modules[name] = ModuleType(name)  # Dataclasses look their module up.
        vars(module)["__file__"] = f"{name}.py"
        vars(module)["__builtins__"] = vars(builtins) | {
            "__step__": self.meter.step,
            "__enter__": self.meter.enter,
            "__made__": self.meter.made,
            "__set__": SteadySet,
            "__import__": self._import,
            "set": SteadySet,
            "frozenset": SteadyFrozenSet,
            "hash": steady_hash,
            "id": steady_id,
            "breakpoint": lambda: None,
        }
        return module

    def _import(self, name: str, *details: Any, **named: Any) -> Any:
        if name == self._earlier.__name__:
            return self._earlier
        # Python's own C code comes through here too, and unlike a statement it passes a list.
        if name not in MODULES and not any(isinstance(detail, list) for detail in details):
            raise ModuleNotFoundError(name, name=name)
        return __import__(name, *details, **named)

    def _module_of_earlier_answers(self) -> ModuleType:
        sources = self.program.earlier

        @cache
        def answer(name: str) -> Any:
            if name not in sources:
                raise AttributeError(name)
            module = self._new_module(f"earlier_{name}")
            self._execute(compile_metered(sources[name], EARLIER_FILE + name), module, name, [])
            return getattr(module, name)

        earlier = ModuleType("earlier")
        vars(earlier).update(__getattr__=answer, __all__=list(sources))
        return earlier
