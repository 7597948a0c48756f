"""Narrates the algorithms that grow one maze outwards from a first cell."""

from collections.abc import Sequence

from mazeladder.maze.maze import Steps
from mazeladder.timeline.makers.narrator import Narrator
from mazeladder.timeline.marks import Shade, Wall


class DiggingNarrator(Narrator):
    """The cells in the maze are shaded, and their walls are drawn dark."""

    opening = "Every wall is standing, and no cell is in the maze yet."
    counters: Sequence[str] = ("Cells left", "Walls removed")

    def prepare(self) -> Steps:
        self.in_maze = bytearray(self.grid.places)
        self.recording.count("Cells left", len(self.grid.cells))
        return super().prepare()

    def on_begin(self, cell: int) -> None:
        self.add(cell)
        self.say(f"The maze begins with cell {cell}, picked at random.", cell)

    def add(self, cell: int) -> None:
        self.in_maze[cell] = True
        self.shades[cell] = Shade.VISITED
        self.recording.count("Cells left", -1)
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

    counters = (*DiggingNarrator.counters, "On the stack")

    def add(self, cell: int) -> None:
        super().add(cell)
        self.recording.count("On the stack")

    def on_dig(self, wall: int) -> None:
        old, new = self.dig(wall)
        self.path[new] = old + 1
        self.say(f"Dig from cell {old} into new cell {new}, and put it on the stack.", new)

    def on_back(self, cell: int) -> None:
        below, self.path[cell] = self.path[cell] - 1, 0
        if self.recording.count("On the stack", -1):
            self.say(f"Nothing new is next to cell {cell}, so go back to cell {below}.", below)
        else:
            self.say(f"Nothing new is next to cell {cell}, and now the stack is empty.", cell)


class PrimNarrator(DiggingNarrator):
    opening = "Every wall is standing. The cells that touch the maze will be its frontier."
    counters = (*DiggingNarrator.counters, "Frontier")

    def add(self, cell: int) -> None:
        super().add(cell)
        for _, behind in self.grid.sides(cell):
            if not self.shades[behind]:
                self.shades[behind] = Shade.WAITING
                self.recording.count("Frontier")

    def on_dig(self, wall: int) -> None:
        old, new = self.dig(wall)
        self.recording.count("Frontier", -1)
        self.say(f"Pick cell {new} at random from the frontier, and join it to cell {old}.", new)


class HuntAndKillNarrator(DiggingNarrator):
    counters = (*DiggingNarrator.counters, "Hunts")
    hunted = -1

    def on_hunt(self, cell: int) -> None:
        self.hunted = cell
        self.recording.count("Hunts")
        self.say(f"Stuck! Hunt for the first new cell beside the maze: it is cell {cell}.", cell)

    def on_dig(self, wall: int) -> None:
        old, new = self.dig(wall)
        if new == self.hunted:
            self.say(f"Join cell {new} to the maze at cell {old}, and dig on from there.", new)
        else:
            self.say(f"Dig from cell {old} into new cell {new}.", new)


class GrowingTreeNarrator(DiggingNarrator):
    """One step for a pick and what comes of it."""

    counters = (*DiggingNarrator.counters, "Growing")

    def add(self, cell: int) -> None:
        super().add(cell)
        self.shades[cell] = Shade.WAITING
        self.recording.count("Growing")

    def on_newest(self, cell: int) -> None:
        self.picked = f"Heads: take the newest growing cell, {cell}."

    def on_any(self, cell: int) -> None:
        self.picked = f"Tails: take any growing cell, {cell}."

    def on_dig(self, wall: int) -> None:
        _, new = self.dig(wall)
        self.say(f"{self.picked} Dig into new cell {new}.", new)

    def on_stuck(self, cell: int) -> None:
        self.shades[cell] = Shade.VISITED
        self.recording.count("Growing", -1)
        self.say(f"{self.picked} Nothing new is next to it, so it stops growing.", cell)
