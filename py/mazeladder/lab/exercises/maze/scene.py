"""The picture of `build_maze`, and its worked example."""

from typing import Any

from mazeladder.jobs import finish
from mazeladder.lab.exercises.grids import Pair, Size
from mazeladder.lab.exercises.maze.check import Shuffle
from mazeladder.lab.exercises.wall_scene import WallListScene
from mazeladder.lab.scene import Scene
from mazeladder.lab.trial import NO_ANSWER
from mazeladder.maze.flaws import find_flaws
from mazeladder.messages import tr
from mazeladder.timeline.tracks import Shade, Wall, WallMark


def _own_colour(cell: int) -> int:
    return cell + 2  # The first colour is red, which on a whole maze would look like a fault.


class MazeScene(WallListScene):
    def __init__(self, case: Shuffle) -> None:
        super().__init__(case.size, Wall.STANDING)
        self.colours = self.recording.track("colour", map(_own_colour, self.maze.grid.cells))
        self.shades = self.recording.track("shade")
        self._chambers = [[cell] for cell in self.maze.grid.cells]

    def _given(self, wall: int) -> None:
        if self.walls[wall] == Wall.GONE:
            return
        self.walls[wall] = Wall.GONE
        cells = self.maze.grid.second[wall], self.maze.grid.first[wall]
        small, large = sorted((self._chambers[cell] for cell in cells), key=len)
        if small is large:
            self.marks[wall] = WallMark.LOOP
            return
        for cell in small:
            self.colours[cell], self._chambers[cell] = self.colours[large[0]], large
        large += small

    def _clear(self) -> None:
        super()._clear()
        for cell in self.maze.grid.cells:
            self.colours[cell], self._chambers[cell] = _own_colour(cell), [cell]

    def finish(self, seen: list[Any]) -> None:
        super().finish(seen)
        if self.answer is not NO_ANSWER:
            self.maze.standing = bytearray(self.walls[wall] for wall in self.numbers.values())
            for cell in finish(find_flaws(self.maze)).unreachable:
                self.shades[cell] = Shade.UNREACHABLE


def worked_example() -> Scene:
    scene, removed = MazeScene(Shuffle(Size(2, 3), ())), list[Pair]()
    for falling, kept, sentence in (
        ([], [], tr("walls is [(0, 1), (3, 4), (1, 4), (0, 3), (2, 5), (4, 5), (1, 2)].")),
        (
            [(0, 1), (3, 4)],
            [],
            tr("0 and 1 are not joined, so remove (0, 1). The same goes for (3, 4)."),
        ),
        (
            [(1, 4)],
            [],
            tr("1 and 4 are in different sets. Remove (1, 4), and the two sets become one."),
        ),
        ([], [(0, 3)], tr("0 and 3 are joined already, by way of 1 and 4. Keep (0, 3).")),
        (
            [(2, 5), (4, 5)],
            [(1, 2)],
            tr("Remove (2, 5) and (4, 5). By then 1 and 2 are joined, so keep (1, 2)."),
        ),
        ([], [], tr("The answer is [(0, 1), (3, 4), (1, 4), (2, 5), (4, 5)].")),
    ):
        removed = removed + falling
        scene.draw(removed)
        for walls, mark in ((falling, WallMark.REMOVED), (kept, WallMark.KEPT)):
            for wall in walls:
                scene.marks.flash(scene.numbers[wall], mark)
        scene.recording.end_step(sentence)
    return scene
