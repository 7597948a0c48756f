"""Narrates the hiding of a picture."""

from mazeladder.maze.shapes.two_by_two import Blocks
from mazeladder.messages import Lazy, tr
from mazeladder.timeline.counts import Count
from mazeladder.timeline.generators.walls import WallNarrator
from mazeladder.timeline.tracks import Shade, Wall


class PictureNarrator(WallNarrator):
    """The picture is shaded until the last step."""

    opening = Lazy("Every wall is standing. Each pixel of the picture will be two cells by two.")
    walls_at_first = Wall.STANDING

    def on_rings(self) -> None:
        assert self.maze.picture
        self.blocks, self.in_picture = Blocks(self.grid), self.maze.picture.blocks
        for block, is_in in enumerate(self.in_picture):
            self._show(*self.blocks.corners(block))
            for cell in self.blocks.corners(block) if is_in else ():
                self.shades[cell] = Shade.VISITED
        self.say(tr("Each block of four cells becomes a little ring. The picture is shaded."))

    def on_thread(self, block: int) -> None:
        cells = self.blocks.corners(block)
        self._show(*cells)
        self.say(
            tr("The way from Start to Finish goes through all four cells of a ring."), cells[0]
        )

    def on_splice(self, a: int, b: int) -> None:
        self._show(*self.blocks.corners(a), *self.blocks.corners(b))
        self.say(
            tr("Two walls fall and two go up, so two passages of the picture become one.")
            if self.in_picture[a]
            else tr("Two rings of the background become one, so that it looks like the picture."),
            self.blocks.corners(b)[0],
        )

    def on_hang(self, opened: int, cut: int) -> None:
        self._show(*self.cells_beside(opened), *self.cells_beside(cut))
        self.say(tr("A ring is cut open, and becomes a wrong turn."), self.grid.first[opened])

    def _show(self, *cells: int) -> None:
        for cell in cells:
            for wall, _ in self.grid.sides(cell):
                if change := self.walls[wall] - self.maze.standing[wall]:
                    self.walls[wall] = self.maze.standing[wall]
                    self.recording.count(Count.WALLS_REMOVED, change)
