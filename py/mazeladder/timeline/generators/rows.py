"""Narrates the algorithms that work in rows and columns."""

from itertools import product

from mazeladder.maze.generators.division import Room
from mazeladder.maze.maze import Steps
from mazeladder.messages import Lazy, plural, tr
from mazeladder.timeline.counts import Count
from mazeladder.timeline.generators.colours import ChamberColours
from mazeladder.timeline.generators.walls import WallNarrator
from mazeladder.timeline.tracks import Shade, Wall, WallMark


class BinaryTreeNarrator(WallNarrator):
    opening = Lazy("Every wall is standing. Each cell in turn will open upwards or to the right.")
    counters = (Count.WALLS_REMOVED, Count.UP, Count.RIGHT)

    def on_up(self, wall: int) -> None:
        cell = self.grid.second[wall]
        at_edge = (cell + 1) % self.grid.columns == 0
        self._open(cell, wall, Count.UP)
        if at_edge:
            self.say(tr("Cell {cell} is at the right edge, so it opens upwards.", cell=cell), cell)
        else:
            self.say(tr("Cell {cell} tosses heads, so it opens upwards.", cell=cell), cell)

    def on_right(self, wall: int) -> None:
        cell = self.grid.first[wall]
        self._open(cell, wall, Count.RIGHT)
        if cell < self.grid.columns:
            self.say(
                tr("Cell {cell} is in the top row, so it opens to the right.", cell=cell), cell
            )
        else:
            self.say(tr("Cell {cell} tosses tails, so it opens to the right.", cell=cell), cell)

    def _open(self, cell: int, wall: int, counter: Count) -> None:
        for side, _ in self.grid.sides(cell):
            self.walls[side] = self.maze.standing[side]
        self.remove(wall)
        for reached in self.cells_beside(wall):
            self.shades[reached] = Shade.VISITED
        self.recording.count(counter)


class SidewinderNarrator(WallNarrator):
    """The cells of the current run are ringed."""

    opening = Lazy("Every wall is standing. The rows will be dug in runs, from left to right.")
    counters = (Count.WALLS_REMOVED, Count.WAYS_UP)

    def prepare(self) -> Steps:
        self.run_cells: list[int] = []
        return super().prepare()

    def on_right(self, wall: int) -> None:
        cell, ahead = self.cells_beside(wall)
        self.remove(wall)
        if cell < self.grid.columns:
            self._settle([cell, ahead])
            self.say(
                tr("The top row has no way up, so dig on to cell {ahead}.", ahead=ahead), ahead
            )
        else:
            self.run_cells = self.run_cells or [cell]
            self.run_cells.append(ahead)
            self.shades[cell] = self.shades[ahead] = Shade.WAITING
            self.say(
                tr(
                    "Heads: the run goes on from cell {cell} to cell {ahead}.",
                    cell=cell,
                    ahead=ahead,
                ),
                ahead,
            )

    def on_up(self, wall: int) -> None:
        cell = self.grid.second[wall]
        run, self.run_cells = self.run_cells or [cell], []
        self.remove(wall)
        self._settle(run)
        self.recording.count(Count.WAYS_UP)
        if (run[-1] + 1) % self.grid.columns:
            sentence = plural(
                "Tails: the run of {count:,} cell ends, and opens upwards from cell {cell}.",
                "Tails: the run of {count:,} cells ends, and opens upwards from cell {cell}.",
                len(run),
                cell=cell,
            )
        else:
            sentence = plural(
                "The row is over: the run of {count:,} cell ends, and opens upwards from cell "
                "{cell}.",
                "The row is over: the run of {count:,} cells ends, and opens upwards from cell "
                "{cell}.",
                len(run),
                cell=cell,
            )
        self.say(sentence, cell)

    def _settle(self, cells: list[int]) -> None:
        for cell in cells:
            self.shades[cell] = Shade.VISITED
            for wall, _ in self.grid.sides(cell):
                self.walls[wall] = self.maze.standing[wall]


class EllerNarrator(WallNarrator):
    opening = Lazy("Every wall is standing, so each cell of the top row is a chamber.")
    counters = (Count.ROW, Count.WALLS_REMOVED)

    def prepare(self) -> Steps:
        self.chambers, self.row = ChamberColours(self.colours), -1
        self._reach_row_of(0)
        return super().prepare()

    def on_keep(self, wall: int) -> None:
        a, b = self._keep(wall)
        self.say(tr("Cells {a} and {b} are in one chamber, so this wall stays.", a=a, b=b))

    def on_skip(self, wall: int) -> None:
        a, b = self._keep(wall)
        self.say(
            tr("Cells {a} and {b} are in different chambers. Tails: this wall stays.", a=a, b=b)
        )

    def on_join(self, wall: int) -> None:
        a, b = self._join(wall)
        if self.row == self.grid.rows - 1:
            self.say(
                tr(
                    "Cells {a} and {b} are in different chambers. In the last row, they join.",
                    a=a,
                    b=b,
                )
            )
        else:
            self.say(tr("Cells {a} and {b} are in different chambers. Heads: they join.", a=a, b=b))

    def on_down(self, wall: int) -> None:
        a, b = self._join(wall)
        self.say(
            tr("Every chamber needs at least one way down: cell {a} opens to cell {b}.", a=a, b=b)
        )

    def on_extra(self, wall: int) -> None:
        a, b = self._join(wall)
        self.say(
            tr("A chamber may have more ways down. Tails: cell {a} opens to cell {b}.", a=a, b=b)
        )

    def _keep(self, wall: int) -> tuple[int, int]:
        a, b = self.cells_beside(wall)
        self._reach_row_of(a)
        self.walls[wall] = Wall.STANDING
        self.wall_marks.flash(wall, WallMark.KEPT)
        return a, b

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
        self.row = self.recording.count(Count.ROW) - 1
        for member in range(self.row * columns, (self.row + 1) * columns):
            self.chambers.add(member)
            for wall, behind in self.grid.sides(member):
                if behind == member - columns and self.maze.standing[wall]:
                    self.walls[wall] = Wall.STANDING


class DivisionNarrator(WallNarrator):
    """One step for each room, which is shaded while its wall goes up."""

    opening = Lazy("There are no walls inside, so the whole maze is one room.")
    counters = (Count.ROOMS_SPLIT, Count.WALLS_BUILT)
    walls_at_first = Wall.GONE

    def on_room(self, room: Room) -> None:
        self.room = room
        for row, column in product(room.rows, room.columns):
            self.shades.flash(row * self.grid.columns + column, Shade.VISITED)

    def on_build(self, wall: int) -> None:
        self.walls[wall] = Wall.STANDING
        self.recording.count(Count.WALLS_BUILT)

    def on_gap(self, wall: int) -> None:
        a, b = self.cells_beside(wall)
        self.wall_marks.flash(wall, WallMark.REMOVED)
        self.recording.count(Count.ROOMS_SPLIT)
        across, down = map(len, self.room)
        self.say(
            tr(
                "Split this room, {across} across and {down} down, with a wall. Leave a gap "
                "between cells {a} and {b}.",
                across=across,
                down=down,
                a=a,
                b=b,
            )
        )

    def conclusion(self) -> str:
        if self.goes_on:
            return tr(
                "Only corridors are left, and there is exactly one way between any two cells."
            )
        return tr(
            "Done: only corridors are left, and there is exactly one way between any two cells."
        )
