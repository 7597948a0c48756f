"""Says what stopped a student's code, and where."""

import linecache
import re
import traceback
import unicodedata
from collections import deque
from contextlib import suppress
from queue import Empty, Queue
from types import FrameType

from mazeladder.lab.finding import Finding
from mazeladder.lab.running.glosses import with_gloss
from mazeladder.lab.running.meter import EARLIER_FILE, FILE_NAME, MOST_DEPTH, Halt, TooDeep
from mazeladder.messages import tr


class StoppedError(Exception):
    """The student's code did not give an answer."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding.symptom)
        self.finding = finding


def explain_syntax(error: Exception) -> Finding:
    line, why = getattr(error, "lineno", None), str(getattr(error, "msg", error))
    symptom = (
        tr("Python cannot read line {line}: {why}.", line=line, why=why)
        if line
        else tr("Python cannot read this code: {why}.", why=why)
    )
    if named := re.search(r"U\+([0-9A-F]{4})", why):
        character = unicodedata.name(chr(int(named[1], 16)), named[0]).lower()
        cause = tr(
            "there is a {character} in the code. Word processors, web pages and some keyboards "
            "put these in. Type it again in plain letters.",
            character=character,
        )
        return Finding("syntax", symptom, (cause,), line)
    return Finding("syntax", with_gloss(symptom, error), (), line)


def explain(error: BaseException) -> Finding:
    frames = list(traceback.walk_tb(error.__traceback__))
    theirs = [(frame, line) for frame, line in frames if frame.f_code.co_filename == FILE_NAME]
    frame, line = theirs[-1] if theirs else (None, None)
    place = _place(line, frame.f_code.co_name if frame else "")
    causes = tuple(_evident_causes(error, frames))
    if isinstance(error, TooDeep | RecursionError):
        symptom = (
            tr(
                "It called itself {limit} deep at {place}, so it was stopped.",
                limit=MOST_DEPTH,
                place=place,
            )
            if place
            else tr("It called itself {limit} deep, so it was stopped.", limit=MOST_DEPTH)
        )
        return Finding("recursion", symptom, causes, line)
    if isinstance(error, Halt):
        symptom = (
            tr("It was still running at {place}, so it was stopped.", place=place)
            if place
            else tr("It was still running, so it was stopped.")
        )
        return Finding("endless", symptom, causes, line)
    if isinstance(error, MemoryError):
        symptom = (
            tr("It ran out of memory at {place}.", place=place)
            if place
            else tr("It ran out of memory.")
        )
        return Finding("memory", symptom, causes, line)
    exception = _exception_text(error)
    symptom = (
        tr("It stopped at {place}, with {exception}.", place=place, exception=exception)
        if place
        else tr("It stopped with {exception}.", exception=exception)
    )
    was_empty = ""
    if frame and line and isinstance(error, IndexError | KeyError | ValueError | Empty):
        was_empty = _empty_thing_on(line, frame)
    return Finding("error", with_gloss(symptom, error), causes, line, was_empty=was_empty)


def missing_module_cause(name: str | None) -> str:
    return tr(
        "the module {name} is not here. The code must stand alone, with only the usual modules. "
        "Copy in what it needs.",
        name=name,
    )


def _evident_causes(error: BaseException, frames: list[tuple[FrameType, int]]) -> list[str]:
    if isinstance(error, EOFError):
        return [tr("it calls input(), and nobody is there to type.")]
    if isinstance(error, ModuleNotFoundError):
        return [missing_module_cause(error.name)]
    return [
        tr(
            "that happened inside the earlier answer {name}, at its line {line}.",
            name=frame.f_code.co_filename.removeprefix(EARLIER_FILE),
            line=line,
        )
        for frame, line in frames
        if frame.f_code.co_filename.startswith(EARLIER_FILE)
    ][-1:]


def _exception_text(error: BaseException) -> str:
    said = ""
    with suppress(Exception, Halt):  # Making the text can run the student's code.
        said = re.sub(r" at 0x\w+", "", str(error))[:200]  # An address is different each time.
    return f"{type(error).__name__}: {said}" if said else type(error).__name__


def _empty_thing_on(line: int, frame: FrameType) -> str:
    """The name of an empty list, queue or set that the line takes something from."""
    text = linecache.getline(FILE_NAME, line)
    taken = r"(\w+)(?:\.pop|\.get\(\)|\.get_nowait|\[-?[01]\])|(?:heappop|min)\((\w+)"
    for name in map("".join, re.findall(taken, text)):
        value = frame.f_locals.get(name)
        items = value.queue if isinstance(value, Queue) else value
        if isinstance(items, list | deque | set) and not items:
            return name
    return ""


def _place(line: int | None, function: str) -> str:
    if function.isidentifier():
        return tr("line {line}, in {function}", line=line, function=function)
    return tr("line {line}", line=line) if line else ""
