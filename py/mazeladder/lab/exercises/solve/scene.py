"""The picture of `solve_maze`, and its worked example."""

from types import FrameType
from typing import Any

from mazeladder.lab.exercises.grids import Size
from mazeladder.lab.exercises.solve.check import Route
from mazeladder.lab.scene import Scene, link_places
from mazeladder.messages import tr
from mazeladder.timeline.tracks import Shade


class SolveScene(Scene):
    """A cell counts as visited when the code asks for its neighbours."""

    def __init__(self, case: Route) -> None:
        super().__init__()
        self.maze, self.cells, track = case.maze(), range(case.size.cells), self.recording.track
        track("wall", self.maze.standing)
        self.shades, self.focus, self.links = track("shade"), track("focus"), track("path")
        self._asked = 0

    def glimpse(self, frame: FrameType, seen: list[Any]) -> list[int]:
        """Those that are new, or else the latest."""
        cells, self._asked = seen[self._asked :] or seen[-1:], len(seen)
        return cells

    def show(self, glimpse: list[int]) -> None:
        for cell in glimpse:
            self.shades[cell] = Shade.VISITED
        for cell in glimpse[-1:]:
            self.focus.flash(cell)

    def finish(self, seen: list[Any]) -> None:
        for cell in seen:
            self.shades[cell] = Shade.VISITED
        if isinstance(self.answer, list):
            cells = [
                cell if type(cell) is int and cell in self.cells else None for cell in self.answer
            ]
            link_places(self.links, cells)


def worked_example() -> Scene:
    scene = SolveScene(Route(Size(2, 3), ((1, 4), (4, 5)), 0, 5))
    for taken, added, sentence in (
        ([], [0], tr("To go from 0 to 5, put 0 in the queue. It came from nowhere.")),
        ([0], [1, 3], tr("Take 0. Its neighbours 1 and 3 came from 0. The queue is [1, 3].")),
        (
            [1],
            [2],
            tr("Take 1. We have seen 0, but 2 is new, and came from 1. The queue is [3, 2]."),
        ),
        ([3], [4], tr("Take 3. Only 4 is new. The queue is [2, 4].")),
        ([2], [5], tr("Take 2. Its neighbour 5 is the end.")),
    ):
        scene.show(taken)
        for cell in added:
            scene.shades[cell] = Shade.WAITING
        scene.recording.end_step(sentence)
    link_places(scene.links, [0, 1, 2, 5])
    scene.recording.end_step(
        tr("5 came from 2, 2 from 1, and 1 from 0. Reversed, that is [0, 1, 2, 5].")
    )
    return scene
