"""Narrates the algorithms that grow one maze outwards from a first cell."""

from collections.abc import Sequence

from mazeladder.maze.maze import Steps
from mazeladder.messages import Lazy, tr
from mazeladder.timeline.counts import Count
from mazeladder.timeline.generators.walls import WallNarrator
from mazeladder.timeline.tracks import Shade, Wall


class DiggingNarrator(WallNarrator):
    """The cells in the maze are shaded, and their walls are drawn dark."""

    opening = Lazy("Every wall is standing, and no cell is in the maze yet.")
    counters: Sequence[Count] = (Count.CELLS_LEFT, Count.WALLS_REMOVED)

    def prepare(self) -> Steps:
        self.in_maze = bytearray(self.grid.places)
        self.recording.count(Count.CELLS_LEFT, len(self.grid.cells))
        return super().prepare()

    def on_begin(self, cell: int) -> None:
        self.add(cell)
        self.say(tr("The maze begins with cell {cell}, picked at random.", cell=cell), cell)

    def add(self, cell: int) -> None:
        self.in_maze[cell] = True
        self.shades[cell] = Shade.VISITED
        self.recording.count(Count.CELLS_LEFT, -1)
        for wall, _ in self.grid.sides(cell):
            self.walls[wall] = Wall.STANDING if self.maze.standing[wall] else Wall.GONE

    def dig(self, wall: int) -> tuple[int, int]:
        """Gives the cell that was in the maze already, and the new one."""
        a, b = self.cells_beside(wall)
        old, new = (a, b) if self.in_maze[a] else (b, a)
        self.remove(wall)
        self.add(new)
        return old, new


class BacktrackerNarrator(DiggingNarrator):
    """The stack is drawn as a line from the first cell."""

    counters = (*DiggingNarrator.counters, Count.ON_THE_STACK)

    def add(self, cell: int) -> None:
        super().add(cell)
        self.recording.count(Count.ON_THE_STACK)

    def on_dig(self, wall: int) -> None:
        old, new = self.dig(wall)
        self.path[new] = old + 1
        self.say(
            tr(
                "Dig from cell {old} into new cell {new}, and put it on the stack.",
                old=old,
                new=new,
            ),
            new,
        )

    def on_back(self, cell: int) -> None:
        below, self.path[cell] = self.path[cell] - 1, 0
        if self.recording.count(Count.ON_THE_STACK, -1):
            self.say(
                tr(
                    "Nothing new is next to cell {cell}, so go back to cell {below}.",
                    cell=cell,
                    below=below,
                ),
                below,
            )
        else:
            self.say(
                tr("Nothing new is next to cell {cell}, and now the stack is empty.", cell=cell),
                cell,
            )


class PrimNarrator(DiggingNarrator):
    opening = Lazy("Every wall is standing. The cells that touch the maze will be its frontier.")
    counters = (*DiggingNarrator.counters, Count.FRONTIER)

    def add(self, cell: int) -> None:
        super().add(cell)
        for _, behind in self.grid.sides(cell):
            if not self.shades[behind]:
                self.shades[behind] = Shade.WAITING
                self.recording.count(Count.FRONTIER)

    def on_dig(self, wall: int) -> None:
        old, new = self.dig(wall)
        self.recording.count(Count.FRONTIER, -1)
        self.say(
            tr(
                "Pick cell {new} at random from the frontier, and join it to cell {old}.",
                new=new,
                old=old,
            ),
            new,
        )


class HuntAndKillNarrator(DiggingNarrator):
    counters = (*DiggingNarrator.counters, Count.HUNTS)
    hunted = -1

    def on_hunt(self, cell: int) -> None:
        self.hunted = cell
        self.recording.count(Count.HUNTS)
        self.say(
            tr("Stuck! Hunt for the first new cell beside the maze: it is cell {cell}.", cell=cell),
            cell,
        )

    def on_dig(self, wall: int) -> None:
        old, new = self.dig(wall)
        if new == self.hunted:
            self.say(
                tr(
                    "Join cell {new} to the maze at cell {old}, and dig on from there.",
                    new=new,
                    old=old,
                ),
                new,
            )
        else:
            self.say(tr("Dig from cell {old} into new cell {new}.", old=old, new=new), new)


class GrowingTreeNarrator(DiggingNarrator):
    """One step for a pick and what comes of it."""

    counters = (*DiggingNarrator.counters, Count.GROWING)

    def add(self, cell: int) -> None:
        super().add(cell)
        self.shades[cell] = Shade.WAITING
        self.recording.count(Count.GROWING)

    def on_newest(self, cell: int) -> None:
        self.pick = tr("Heads: take the newest growing cell, {cell}.", cell=cell)

    def on_any(self, cell: int) -> None:
        self.pick = tr("Tails: take any growing cell, {cell}.", cell=cell)

    def on_dig(self, wall: int) -> None:
        _, new = self.dig(wall)
        self._say_after_the_pick(tr("Dig into new cell {new}.", new=new), new)

    def on_stuck(self, cell: int) -> None:
        self.shades[cell] = Shade.VISITED
        self.recording.count(Count.GROWING, -1)
        self._say_after_the_pick(tr("Nothing new is next to it, so it stops growing."), cell)

    def _say_after_the_pick(self, sentence: str, focus: int) -> None:
        self.say(f"{self.pick} {sentence}", focus)
