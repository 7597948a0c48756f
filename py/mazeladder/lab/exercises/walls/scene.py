"""The picture of `list_walls`, and its worked example."""

from typing import Any

from mazeladder.lab.exercises.grids import Pair, Size
from mazeladder.lab.exercises.wall_scene import WallListScene
from mazeladder.lab.scene import Scene
from mazeladder.lab.trial import NO_ANSWER
from mazeladder.messages import tr
from mazeladder.timeline.tracks import Wall, WallMark


class WallsScene(WallListScene):
    def __init__(self, case: Size) -> None:
        super().__init__(case, Wall.GONE)

    def _given(self, wall: int) -> None:
        if self.walls[wall] == Wall.STANDING:
            self.marks[wall] = WallMark.KEPT
        self.walls[wall] = Wall.STANDING

    def finish(self, seen: list[Any]) -> None:
        super().finish(seen)
        for wall in self.numbers.values():
            if self.walls[wall] == Wall.GONE and self.answer is not NO_ANSWER:
                self.marks[wall] = WallMark.REMOVED


def worked_example() -> Scene:
    scene, walls = WallsScene(Size(2, 3)), list[Pair]()
    for cells, sentence in (
        ((), tr("list_walls(2, 3) has cells 0, 1, 2 in its first row, and 3, 4, 5 in its second.")),
        ((0,), tr("Cell 0 has a wall to its right, (0, 1), and a wall below it, (0, 3).")),
        ((1,), tr("Cell 1 adds (1, 2) and (1, 4). The wall to its left is already listed.")),
        ((2,), tr("Cell 2 ends its row, so it adds only (2, 5).")),
        (
            (3, 4),
            tr("The last row has nothing below it. Cell 3 adds (3, 4), and cell 4 adds (4, 5)."),
        ),
        (
            (),
            tr(
                "The answer is [(0, 1), (0, 3), (1, 2), (1, 4), (2, 5), (3, 4), (4, 5)], in any "
                "order."
            ),
        ),
    ):
        walls = walls + [wall for wall in scene.numbers if wall[0] in cells]
        scene.draw(walls)
        for cell in cells:
            scene.focus.flash(cell)
        scene.recording.end_step(sentence)
    return scene
