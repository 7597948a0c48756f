"""Narrates the algorithms that join chambers with disjoint sets."""

from collections.abc import Sequence
from types import FrameType

from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.jobs import finish
from mazeladder.maze.flaws import find_flaws
from mazeladder.maze.maze import Steps
from mazeladder.timeline.makers.colours import ChamberColours
from mazeladder.timeline.makers.narrator import Narrator
from mazeladder.timeline.marks import Wall, WallMark
from mazeladder.timeline.watched_sets import WatchedList, WatchedSets

MOST_CELLS_WITH_A_FOREST = 120


class ChamberNarrator(Narrator):
    """One step a wall; or with small steps, one for each find, short cut and union as well."""

    counters: Sequence[str] = ("Chambers left", "Walls removed", "Walls kept", "Pointers followed")
    helpers = DisjointSets.find, DisjointSets.union_roots

    def prepare(self) -> Steps:
        grid, recording, watch = self.grid, self.recording, self.watch
        cells = len(grid.cells)
        self.opening = f"Every wall is standing, so each of the {cells:,} cells is a chamber."
        recording.count("Chambers left", cells)
        self.chamber_colours = ChamberColours(self.colours, grid.cells)
        self.has_forest = grid.places <= MOST_CELLS_WITH_A_FOREST
        self.small_steps = watch.small_steps and self.has_forest
        if self.has_forest:
            recording.extras["forest"] = list(grid.cells)
            self.parents = recording.track("parent", range(grid.places))
            self.climbs = recording.track("climb")  # on the first find's path 1, the second's 2
            self.old_parents = recording.track("oldParent")  # plus 1, where it has just changed
        self.chambers = WatchedSets(grid.places, watch.rank, watch.compress, self._finding)
        self.chambers.parent = WatchedList(self.chambers.parent, self._pointing)
        self.finds: list[list[int]] = []  # the paths up from the wall in hand
        self.wall = self.decided_wall = -1
        return self.algorithm.steps(self.maze, self.chance, self.chambers)

    def on_remove(self, wall: int) -> None:
        (a, b), (root_a, root_b) = self.cells_beside(wall), self.roots
        self.remove(wall)
        self.decide(
            f"Cell {a} leads to root {root_a} and cell {b} to root {root_b}, so this wall falls "
            "and their chambers join."
        )

    def on_keep(self, wall: int) -> None:
        a, b = self.cells_beside(wall)
        self.walls[wall] = Wall.STANDING
        self.wall_marks.flash(wall, WallMark.KEPT)
        self.recording.count("Walls kept")
        self.decide(f"Cells {a} and {b} both lead to root {self.roots[0]}, so this wall stays.")

    def decide(self, sentence: str) -> None:
        self._show_finds()
        self.say(sentence)
        self.decided_wall = self.wall
        self.finds.clear()

    @property
    def roots(self) -> list[int]:
        return [path[-1] for path in self.finds]

    @property
    def _between_walls(self) -> bool:
        """The textbook variants look up the two ends here, which is part of no wall's step."""
        return self.wall == self.decided_wall

    def _finding(self, path: list[int], caller: FrameType) -> None:
        self.recording.count("Pointers followed", len(path) - 1)
        self.wall = caller.f_locals["wall"]
        if self._between_walls:
            return
        self.finds.append(path)
        pointers = " → ".join(map(str, path)) if self.small_steps else ""
        found = f"{pointers}, so its root is {path[-1]}" if path[1:] else "it is its own root"
        self._small_step(f"Find cell {path[0]}: {found}.", caller)

    def _pointing(self, cell: int, parent: int, writer: FrameType) -> None:
        old = self.chambers.parent[cell]
        if self.has_forest:
            self.parents[cell] = parent
        if self._between_walls:
            return
        if self.has_forest:
            self.old_parents.flash(cell, old + 1)
        if old == cell:
            self.chamber_colours.join(cell, parent)
            self.recording.count("Chambers left", -1)
            self._small_step(f"Union: root {cell} now points to root {parent}.", writer)
        else:
            sentence = f"Compress: cell {cell} now points straight to root {parent}, not to {old}."
            self._small_step(sentence, writer)

    def _small_step(self, sentence: str, frame: FrameType) -> None:
        if self.small_steps:
            self.wall_marks.flash(self.wall, WallMark.ASKING)
            self._show_finds()
            self.recording.end_step(sentence, self.recording.listing.line_of(frame), is_small=True)

    def _show_finds(self) -> None:
        if self.has_forest:
            for number, path in enumerate(self.finds, 1):
                for cell in path:
                    self.climbs.flash(cell, self.climbs[cell] | number)


class TextbookNarrator(ChamberNarrator):
    """For the short cuts that stop as soon as there is a way through."""

    counters = ("Chambers left", "Walls removed", "Walls kept", "Loops", "Pointers followed")

    def on_loop(self, wall: int) -> None:
        a, b = self.cells_beside(wall)
        self.wall_marks[wall] = WallMark.LOOP
        self.remove(wall)
        self.recording.count("Loops")
        self.decide(
            f"Cells {a} and {b} both lead to root {self.roots[0]}, but this wall falls anyway "
            "and makes a loop."
        )

    def conclusion(self) -> str:
        flaws = finish(find_flaws(self.maze))
        return f"Start and Finish are joined, so it stops, leaving {flaws}."
