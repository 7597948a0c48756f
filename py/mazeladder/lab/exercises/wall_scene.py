"""The picture of an answer that is a list of walls."""

from abc import abstractmethod
from operator import is_not
from types import FrameType
from typing import Any

from mazeladder.lab.exercises.grids import Size, pairs_in
from mazeladder.lab.scene import Scene
from mazeladder.lab.trial import NO_ANSWER
from mazeladder.maze.maze import Maze
from mazeladder.timeline.tracks import Wall

# What has been yielded, and a copy of each list in view, under that list's id.
Glimpse = tuple[list[Any], dict[int, list[Any]]]


class WallListScene(Scene):
    """Shows the walls that have been yielded, or that are in the list that will be returned."""

    maze: Maze

    def __init__(self, size: Size, at_first: Wall) -> None:
        super().__init__()
        self.maze, self.at_first = Maze(size.grid()), at_first
        self.numbers = {pair: wall for wall, pair in enumerate(size.walls())}
        self.walls = self.recording.track("wall", [at_first] * len(self.numbers))
        self.marks, self.links = self.recording.track("wallMark"), self.recording.track("path")
        self.focus = self.recording.track("focus")
        self._drawn: list[Any] = []
        self._copies: dict[int, tuple[list[Any], list[Any]]] = {}  # each list, and its last copy

    def glimpse(self, frame: FrameType, seen: list[Any]) -> Glimpse:
        lists = [value for value in frame.f_locals.values() if type(value) is list]
        return self._copy(seen), {id(value): self._copy(value) for value in lists}

    def _copy(self, items: list[Any]) -> list[Any]:
        _, last = self._copies.get(id(items), (items, []))
        if len(last) != len(items) or any(map(is_not, last, items)):
            self._copies[id(items)] = items, (last := items[: 4 * len(self.numbers) + 10])
        return last

    def show(self, glimpse: Glimpse) -> None:
        yielded, lists = glimpse
        self.draw(lists.get(id(self.answer), yielded or self._drawn))

    def finish(self, seen: list[Any]) -> None:
        answer = seen if self.answer is NO_ANSWER else self.answer
        self.draw(answer[: 4 * len(self.numbers) + 10] if isinstance(answer, list) else [])

    def draw(self, items: list[Any]) -> None:
        if len(items) < len(self._drawn) or any(map(is_not, self._drawn, items)):
            self._clear()  # Something was taken out, or moved.
            self._drawn = []
        for pair in pairs_in(items[len(self._drawn) :]):
            cells = [cell for cell in pair if cell in self.maze.grid.cells]
            if pair in self.numbers:
                self._given(self.numbers[pair])
            elif len(cells) == 2:
                self.links[cells[0]] = cells[1] + 1  # No wall: a line shows how far apart they are.
            elif cells:
                self.focus[cells[0]] = 1
        self._drawn = items

    def _clear(self) -> None:
        for wall in self.numbers.values():
            self.walls[wall], self.marks[wall] = self.at_first, 0
        for cell in self.maze.grid.cells:
            self.links[cell] = self.focus[cell] = 0

    @abstractmethod
    def _given(self, wall: int) -> None: ...
