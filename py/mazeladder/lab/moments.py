"""What a debugger shows at each line: the calls that are open, and all their variables."""

from collections import Counter
from inspect import CO_GENERATOR
from opcode import opname
from types import FrameType
from typing import Any, TypedDict

from mazeladder.lab.running.meter import FILE_NAME
from mazeladder.lab.values import Describer, fields_of, is_data

_MOST_ITEMS_SEEN = 1_500_000  # Looking at more would keep the student waiting.


class Variable(TypedDict):
    name: str
    text: str  # the value, or the type of a container
    items: list[tuple[str, str]] | None  # a container's, each with its key or place
    size: int
    changed: list[int]  # which of the items differ from the last time that it was seen


class Frame(TypedDict):
    call: int  # the same for as long as one call lasts
    title: str
    line: int
    variables: list[int]  # places in the table of variables
    caller: int  # a place in the table of frames, or -1


class Moment(TypedDict):
    frame: int  # the innermost, or -1
    isReturn: bool
    printed: int  # how much has been printed
    known: int  # how many variables the table had before this step, so that later ones are news


class Moments(TypedDict):
    """A variable or a frame that has not changed is shared between steps."""

    variables: list[Variable]
    frames: list[Frame]
    steps: list[Moment]


class MomentTaker:
    def __init__(self) -> None:
        self.moments = Moments(variables=[], frames=[], steps=[])
        self.describer = Describer()
        self.news: list[Variable] = []  # those that the latest moment changed
        self._calls: dict[FrameType, tuple[int, str]] = {}
        self._latest: dict[tuple[str, int], int] = {}  # a variable's place, by name and owner
        self._frame_places: dict[tuple[Any, ...], int] = {}

    @property
    def is_full(self) -> bool:
        return self.describer.items_seen > _MOST_ITEMS_SEEN

    def take(self, innermost: FrameType | None, printed: int, is_return: bool = False) -> None:
        self.news, known = [], len(self.moments["variables"])
        place, looked_at = -1, dict[tuple[str, int], int]()
        for frame in _open_calls(innermost):
            call, title = self._calls.get(frame) or self._begin(frame)
            variables = []
            for name, value in _variables_of(frame).items():
                # A container is one thing, however many calls can see it.
                key = name, id(value) if hasattr(type(value), "__len__") else 0
                if isinstance(value, str | tuple) or not key[1]:
                    key = name, -call
                if key not in looked_at:
                    looked_at[key] = self._note(key, value)
                variables.append(looked_at[key])
            place = self._frame(call, title, frame.f_lineno, variables, place)
        self.moments["steps"].append(
            Moment(frame=place, isReturn=is_return, printed=printed, known=known)
        )

    def end(self, printed: int, keeps_frame: bool) -> None:
        frame = self.moments["steps"][-1]["frame"] if keeps_frame else -1
        known = len(self.moments["variables"])
        self.moments["steps"].append(
            Moment(frame=frame, isReturn=True, printed=printed, known=known)
        )

    def _begin(self, frame: FrameType) -> tuple[int, str]:
        code, values = frame.f_code, frame.f_locals
        names = [
            name for name in code.co_varnames[: code.co_argcount] if name not in ("self", ".0")
        ]
        texts = [self.describer.text(values.get(name)) for name in names]
        arguments = (
            text if len(text) <= 12 and not text.startswith("<") else name
            for name, text in zip(names, texts, strict=True)
        )
        self._calls[frame] = len(self._calls) + 1, f"{code.co_name}({', '.join(arguments)})"
        return self._calls[frame]

    def _note(self, key: tuple[str, int], value: Any) -> int:
        table, items = self.moments["variables"], self.describer.items(value)
        before = table[self._latest[key]] if key in self._latest else None
        now = Variable(
            name=key[0],
            text=self.describer.text(value) if items is None else type(value).__name__,
            items=None if items is None else list(items),
            size=len(getattr(value, "queue", value)) if items else 0,
            changed=[],
        )
        if not before or (before["text"], before["items"]) != (now["text"], now["items"]):
            if before and before["items"] is not None and now["items"]:
                now["changed"] = _changed(before["items"], now["items"], value)
            self._latest[key] = len(table)
            table.append(now)
            self.news.append(now)
        return self._latest[key]

    def _frame(self, call: int, title: str, line: int, variables: list[int], caller: int) -> int:
        frames = self.moments["frames"]
        self.describer.items_seen += 10  # A deep stack costs time, even with nothing in it.
        place = self._frame_places.setdefault((call, line, caller, *variables), len(frames))
        if place == len(frames):
            frames.append(
                Frame(call=call, title=title, line=line, variables=variables, caller=caller)
            )
        return place


def is_unwinding(frame: FrameType) -> bool:
    """Python reports a return also when an error passes through a call."""
    return not opname[frame.f_code.co_code[frame.f_lasti]].startswith(("RETURN", "YIELD", "RESUME"))


def is_yielding(frame: FrameType) -> bool:
    is_generator = bool(frame.f_code.co_flags & CO_GENERATOR)
    return is_generator and not opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN")


def _open_calls(frame: FrameType | None) -> list[FrameType]:
    """The student's own, the outermost first."""
    frames = []
    while frame:
        if frame.f_code.co_filename == FILE_NAME:
            frames.append(frame)
        frame = frame.f_back
    return frames[::-1]


def _variables_of(frame: FrameType) -> dict[str, Any]:
    """Its own, then the globals that it uses. An object is opened, as `self.parent`."""
    used = {
        name: frame.f_globals[name] for name in frame.f_code.co_names if name in frame.f_globals
    }
    own = dict(frame.f_locals)
    variables: dict[str, Any] = {}
    for name, value in (own | {name: used[name] for name in used if name not in own}).items():
        fields = fields_of(value)
        if name == "self":
            shared = {key: field for key, field in vars(type(value)).items() if key[0] != "_"}
            fields = {
                key: field for key, field in shared.items() if hasattr(field, "__len__")
            } | fields
        if name == "self" or any(isinstance(field, list | dict) for field in fields.values()):
            variables |= {f"{name}.{key}": field for key, field in fields.items()}
        elif not name.startswith((".", "__")):
            variables[name] = value
    return {name: value for name, value in variables.items() if is_data(value)}


def _changed(before: list[tuple[str, str]], now: list[tuple[str, str]], value: object) -> list[int]:
    if isinstance(value, dict | set | frozenset):
        known = set(before)
        return [place for place, item in enumerate(now) if item not in known]
    old, new = [text for _, text in before], [text for _, text in now]
    if len(old) == len(new):
        return [place for place, text in enumerate(new) if text != old[place]]
    # When the front of a queue goes, the rest only move up.
    waiting, added = Counter(old), []
    for place, text in enumerate(new):
        waiting[text] -= 1
        if waiting[text] < 0:
            added.append(place)
    return added
