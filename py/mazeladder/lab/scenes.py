"""Pictures of what a student's code is doing. Each works from what can be seen of any code."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from itertools import pairwise
from types import FrameType
from typing import Any

from mazeladder.jobs import finish
from mazeladder.lab.checks.check import as_pair
from mazeladder.lab.checks.ladder import Words
from mazeladder.lab.checks.maze import Shuffle
from mazeladder.lab.checks.solve import Route
from mazeladder.lab.checks.union_find import Calls
from mazeladder.lab.checks.walls import Size
from mazeladder.maze.flaws import find_flaws
from mazeladder.maze.maze import Maze
from mazeladder.timeline.marks import Shade, Wall, WallMark
from mazeladder.timeline.recording import Recording, Track

_NO_PARENT = -1


class Scene(ABC):
    recording: Recording
    maze: Maze | None = None  # if it is drawn on one

    @abstractmethod
    def glimpse(self, frame: FrameType, seen: list[Any]) -> Any:
        """What to remember of this moment, while the code runs."""

    @abstractmethod
    def show(self, glimpse: Any, answer: Any) -> None:
        """Draw that moment, afterwards, when the answer is known."""

    @abstractmethod
    def finish(self, answer: Any, is_stopped: bool) -> None: ...


class _WallListScene(Scene):
    """Shows each wall as it is yielded, or as it joins the list that will be returned."""

    maze: Maze

    def __init__(self, recording: Recording, size: Size, at_first: Wall) -> None:
        self.recording, self.maze = recording, Maze(size.grid())
        self.numbers = {pair: wall for wall, pair in enumerate(size.walls())}
        self.walls = recording.track("wall", [at_first] * len(self.numbers))
        self.marks, self.links = recording.track("wallMark"), recording.track("path")
        self.focus = recording.track("focus")
        self.shown = 0

    def glimpse(self, frame: FrameType, seen: list[Any]) -> tuple[int, dict[int, int]]:
        lists = [value for value in frame.f_locals.values() if type(value) is list]
        return len(seen), {id(value): len(value) for value in lists}

    def show(self, glimpse: tuple[int, dict[int, int]], answer: Any) -> None:
        yielded, lengths = glimpse
        self._reveal(answer, lengths.get(id(answer), yielded))

    def _reveal(self, answer: Any, count: int) -> None:
        items = answer[self.shown : count] if isinstance(answer, list) else []
        self.shown += len(items)
        for pair in filter(None, map(as_pair, items)):
            cells = [cell for cell in pair if cell in self.maze.grid.cells]
            if pair in self.numbers:
                self._given(self.numbers[pair])
            elif len(cells) == 2:
                self.links[cells[0]] = cells[1] + 1  # No wall: a line shows how far apart they are.
            elif cells:
                self.focus[cells[0]] = 1

    @abstractmethod
    def _given(self, wall: int) -> None: ...


class WallsScene(_WallListScene):
    def __init__(self, recording: Recording, case: Size) -> None:
        super().__init__(recording, case, Wall.GONE)

    def _given(self, wall: int) -> None:
        if self.walls[wall] == Wall.STANDING:
            self.marks[wall] = WallMark.KEPT
        self.walls[wall] = Wall.STANDING

    def finish(self, answer: Any, is_stopped: bool) -> None:
        self._reveal(answer, 10 * len(self.numbers) + 10)
        for wall in self.numbers.values():
            if self.walls[wall] == Wall.GONE and not is_stopped:
                self.marks[wall] = WallMark.REMOVED


class MazeScene(_WallListScene):
    def __init__(self, recording: Recording, case: Shuffle) -> None:
        super().__init__(recording, case.size, Wall.STANDING)
        self.colours = recording.track("colour", [cell + 1 for cell in self.maze.grid.cells])
        self.shades = recording.track("shade")

    def _given(self, wall: int) -> None:
        grid = self.maze.grid
        self.walls[wall] = self.maze.standing[wall] = Wall.GONE
        old, new = self.colours[grid.second[wall]], self.colours[grid.first[wall]]
        if old == new:
            self.marks[wall] = WallMark.LOOP
        for cell in grid.cells:
            if self.colours[cell] == old:
                self.colours[cell] = new

    def finish(self, answer: Any, is_stopped: bool) -> None:
        self._reveal(answer, 10 * len(self.numbers))
        for cell in () if is_stopped else finish(find_flaws(self.maze)).unreachable:
            self.shades[cell] = Shade.UNREACHABLE


class SolveScene(Scene):
    """A cell counts as visited when the code asks for its neighbours."""

    def __init__(self, recording: Recording, case: Route) -> None:
        self.recording, self.maze = recording, case.maze()
        self.cells = self.maze.grid.cells
        recording.track("wall", self.maze.standing)
        self.shades, self.focus, self.links = map(recording.track, ("shade", "focus", "path"))

    def glimpse(self, frame: FrameType, seen: list[Any]) -> list[int]:
        return seen[-1:]

    def show(self, glimpse: list[int], answer: Any) -> None:
        for cell in glimpse:
            self.shades[cell] = Shade.VISITED
            self.focus.flash(cell)

    def finish(self, answer: Any, is_stopped: bool) -> None:
        if isinstance(answer, list) and not is_stopped:
            _link(
                self.links,
                [cell for cell in answer if isinstance(cell, int) and cell in self.cells],
            )


class LadderScene(Scene):
    """A word counts as visited once a variable has held it. The end is held from the start."""

    def __init__(self, recording: Recording, case: Words) -> None:
        self.recording, self.case = recording, case
        self.shades, self.focus, self.links = map(recording.track, ("shade", "focus", "path"))
        neighbors = case.question()[2]
        recording.extras |= {
            "words": case.words,
            "ends": [case.words.index(case.start), case.words.index(case.end)],
            "edges": [
                [i, case.words.index(b)]
                for i, a in enumerate(case.words)
                for b in neighbors(a)
                if a < b
            ],
            "answer": [],
        }

    def glimpse(self, frame: FrameType, seen: list[Any]) -> list[int]:
        held = self._places(list(frame.f_locals.values()))
        for end in self.recording.extras["ends"]:
            if end in held:
                held.remove(end)  # once, for the argument
        return held

    def show(self, glimpse: list[int], answer: Any) -> None:
        for place in glimpse:
            self.shades[place] = Shade.VISITED
            self.focus.flash(place)

    def finish(self, answer: Any, is_stopped: bool) -> None:
        if isinstance(answer, list):
            self.recording.extras["answer"] = self._places(answer)
            _link(self.links, self._places(answer))

    def _places(self, values: list[Any]) -> list[int]:
        words = self.case.words
        return [words.index(value) for value in values if type(value) is str and value in words]


class SetsScene(Scene):
    """Draws the student's own parent array, if one of the object's attributes looks like one."""

    def __init__(self, recording: Recording, case: Calls) -> None:
        self.recording, self.items = recording, range(case.size)
        self.parents = recording.track("parent", self.items)
        self.old_parents, self.colours = recording.track("oldParent"), recording.track("colour")
        self.loops = recording.track("loop")
        self.roots_point_at_themselves = True
        recording.extras["forest"] = list(self.items)
        self.attribute = ""
        self.sets: object = None

    def glimpse(self, frame: FrameType | None, seen: list[Any]) -> list[int] | None:
        self.sets = seen[0] if seen else self.sets
        attributes = getattr(self.sets, "__dict__", {})
        if not self.attribute:
            self._find_parents(attributes)
        return self._as_pointers(attributes.get(self.attribute))

    def _find_parents(self, attributes: dict[str, object]) -> None:
        """At first every element is a root, which tells the parents from ranks and sizes."""
        for name, value in attributes.items():
            table = self._as_pointers(value)
            if table and _as_parents(table) == list(self.items):
                self.attribute, self.roots_point_at_themselves = name, _NO_PARENT not in table
                return

    def show(self, glimpse: list[int] | None, answer: Any) -> None:
        pointers = glimpse or []
        for item, parent in enumerate(_as_parents(pointers)):
            self.loops[item] = pointers[item] == item and not self.roots_point_at_themselves
            if parent != self.parents[item]:
                self.old_parents.flash(item, self.parents[item] + 1)
                self.parents[item] = parent

    def finish(self, answer: Any, is_stopped: bool) -> None:
        parents = self.glimpse(None, [])
        if not is_stopped:
            firsts = [answer.index(found) for found in answer]
            parents = parents or firsts
            for item, first in enumerate(firsts):
                self.colours[item] = first + 1
        self.show(parents, answer)

    def _as_pointers(self, table: object) -> list[int] | None:
        """The table, if it can be drawn as a forest."""
        if type(table) is dict:
            table = list(map(table.get, self.items))
        if type(table) is not list or len(table) != len(self.items):
            return None
        # Many textbooks mark a root with None or a negative number.
        pointers = [up if type(up) is int and up >= 0 else _NO_PARENT for up in table]
        if max(pointers) >= len(pointers):
            return None
        roots = parents = _as_parents(pointers)
        for _ in self.items:
            roots = [parents[item] for item in roots]
        return pointers if all(parents[root] == root for root in roots) else None


def _as_parents(pointers: list[int]) -> list[int]:
    return [item if up == _NO_PARENT else up for item, up in enumerate(pointers)]


def _link(track: Track, places: list[int]) -> None:
    for a, b in pairwise(places):
        track[a] = b + 1


SCENES: dict[str, Callable[[Recording, Any], Scene]] = {
    "walls": WallsScene,
    "union-find": SetsScene,
    "maze": MazeScene,
    "solve": SolveScene,
    "ladder": LadderScene,
}
