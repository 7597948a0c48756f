"""Narrates the algorithms that work in rows and columns."""

from typing import Any

from mazeladder.maze.maze import Steps
from mazeladder.timeline.makers.colours import ChamberColours
from mazeladder.timeline.makers.narrator import Narrator
from mazeladder.timeline.marks import Shade, Wall, WallMark
from mazeladder.wording import counted


class BinaryTreeNarrator(Narrator):
    opening = "Every wall is standing. Each cell in turn will open upwards or to the right."
    counters = ("Walls removed", "Up", "Right")

    def on_up(self, wall: int) -> None:
        cell = self.grid.second[wall]
        at_edge = (cell + 1) % self.grid.columns == 0
        self._open(cell, wall, "Up")
        reason = "is at the right edge" if at_edge else "tosses heads"
        self.say(f"Cell {cell} {reason}, so it opens upwards.", cell)

    def on_right(self, wall: int) -> None:
        cell = self.grid.first[wall]
        self._open(cell, wall, "Right")
        reason = "is in the top row" if cell < self.grid.columns else "tosses tails"
        self.say(f"Cell {cell} {reason}, so it opens to the right.", cell)

    def _open(self, cell: int, wall: int, counter: str) -> None:
        for side, _ in self.grid.sides(cell):
            self.walls[side] = self.maze.standing[side]
        self.remove(wall)
        for reached in self.cells_beside(wall):
            self.shades[reached] = Shade.VISITED
        self.recording.count(counter)


class SidewinderNarrator(Narrator):
    """The cells of the current run are ringed."""

    opening = "Every wall is standing. The rows will be dug in runs, from left to right."
    counters = ("Walls removed", "Ways up")

    def prepare(self) -> Steps:
        self.run_cells: list[int] = []
        return super().prepare()

    def on_right(self, wall: int) -> None:
        cell, ahead = self.cells_beside(wall)
        self.remove(wall)
        if cell < self.grid.columns:
            self._settle([cell, ahead])
            self.say(f"The top row has no way up, so dig on to cell {ahead}.", ahead)
        else:
            self.run_cells = self.run_cells or [cell]
            self.run_cells.append(ahead)
            self.shades[cell] = self.shades[ahead] = Shade.WAITING
            self.say(f"Heads: the run goes on from cell {cell} to cell {ahead}.", ahead)

    def on_up(self, wall: int) -> None:
        cell = self.grid.second[wall]
        run, self.run_cells = self.run_cells or [cell], []
        self.remove(wall)
        self._settle(run)
        self.recording.count("Ways up")
        reason = "Tails" if (run[-1] + 1) % self.grid.columns else "The row is over"
        length = counted(len(run), "cell")
        self.say(f"{reason}: the run of {length} ends, and opens upwards from cell {cell}.", cell)

    def _settle(self, cells: list[int]) -> None:
        for cell in cells:
            self.shades[cell] = Shade.VISITED
            for wall, _ in self.grid.sides(cell):
                self.walls[wall] = self.maze.standing[wall]


class EllerNarrator(Narrator):
    opening = "Every wall is standing, so each cell of the top row is a chamber."
    counters = ("Row", "Walls removed")

    def prepare(self) -> Steps:
        self.chambers, self.row = ChamberColours(self.colours), -1
        self._reach_row_of(0)
        return super().prepare()

    def on_keep(self, wall: int) -> None:
        self.say(f"{self._keep(wall)} are in one chamber, so this wall stays.")

    def on_skip(self, wall: int) -> None:
        self.say(f"{self._keep(wall)} are in different chambers. Tails: this wall stays.")

    def on_join(self, wall: int) -> None:
        a, b = self._join(wall)
        reason = "In the last row," if self.row == self.grid.rows - 1 else "Heads:"
        self.say(f"Cells {a} and {b} are in different chambers. {reason} they join.")

    def on_down(self, wall: int) -> None:
        a, b = self._join(wall)
        self.say(f"Every chamber needs at least one way down: cell {a} opens to cell {b}.")

    def on_extra(self, wall: int) -> None:
        a, b = self._join(wall)
        self.say(f"A chamber may have more ways down. Heads: cell {a} opens to cell {b}.")

    def _keep(self, wall: int) -> str:
        a, b = self.cells_beside(wall)
        self._reach_row_of(a)
        self.walls[wall] = Wall.STANDING
        self.wall_marks.flash(wall, WallMark.KEPT)
        return f"Cells {a} and {b}"

    def _join(self, wall: int) -> tuple[int, int]:
        a, b = self.cells_beside(wall)
        self._reach_row_of(a)
        self.chambers.add(b)
        self.chambers.join(a, b)
        self.remove(wall)
        return a, b

    def _reach_row_of(self, cell: int) -> None:
        columns = self.grid.columns
        if cell // columns == self.row:
            return
        self.row = self.recording.count("Row") - 1
        for member in range(self.row * columns, (self.row + 1) * columns):
            self.chambers.add(member)
            for wall, behind in self.grid.sides(member):
                if behind == member - columns and self.maze.standing[wall]:
                    self.walls[wall] = Wall.STANDING


class DivisionNarrator(Narrator):
    """One step for each room, which is shaded while its wall goes up."""

    opening = "There are no walls inside, so the whole maze is one room."
    counters = ("Rooms split", "Walls built")
    walls_at_first = Wall.GONE

    def on_room(self, corner: int) -> None:
        running: Any = self.steps
        variables = running.gi_frame.f_locals
        self.width, self.height = len(variables["xs"]), len(variables["ys"])
        for row in range(self.height):
            left = corner + row * self.grid.columns
            for cell in range(left, left + self.width):
                self.shades.flash(cell, Shade.VISITED)

    def on_build(self, wall: int) -> None:
        self.walls[wall] = Wall.STANDING
        self.recording.count("Walls built")

    def on_gap(self, wall: int) -> None:
        a, b = self.cells_beside(wall)
        self.wall_marks.flash(wall, WallMark.REMOVED)
        self.recording.count("Rooms split")
        self.say(
            f"Split this room, {self.width} across and {self.height} down, with a wall. "
            f"Leave a gap between cells {a} and {b}."
        )

    def conclusion(self) -> str:
        return "Done: only corridors are left, and there is exactly one way between any two cells."
