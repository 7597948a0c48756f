"""Narrates the algorithms that join chambers with disjoint sets."""

from collections.abc import Generator
from types import FrameType

from mazeladder.chance import Chance
from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.jobs import finish
from mazeladder.maze.flaws import find_flaws
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.making import walled_maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.timeline.listing import Listing
from mazeladder.timeline.marks import Shade, Wall, WallMark
from mazeladder.timeline.recording import Recording
from mazeladder.timeline.settings import WatchSettings
from mazeladder.timeline.watched_sets import WatchedList, WatchedSets
from mazeladder.wording import counted

MOST_CELLS_WITH_A_FOREST = 120
_VERDICTS = {
    "remove": "Cell {a} leads to root {root_a} and cell {b} to root {root_b}, so this wall falls "
    "and their chambers join.",
    "keep": "Cells {a} and {b} both lead to root {root_a}, so this wall stays.",
    "loop": "Cells {a} and {b} both lead to root {root_a}, but this wall falls anyway and makes "
    "a loop.",
}


class ChamberNarrator:
    """One step a wall; or with small steps, one for each find, short cut and union as well."""

    def __init__(self, settings: MazeSettings, watch: WatchSettings) -> None:
        self.maze = walled_maze(settings)
        grid, algorithm = self.maze.grid, ALGORITHMS[settings.algo]
        counters = {"Chambers left": len(grid.cells), "Walls removed": 0, "Walls kept": 0}
        counters |= {} if algorithm.perfect else {"Loops": 0}
        self.recording = recording = Recording(
            Listing([algorithm.function, DisjointSets.find, DisjointSets.union_roots]),
            counters | {"Pointers followed": 0},
        )
        self.walls = recording.track("wall", [Wall.UNDECIDED] * grid.wall_count)
        self.wall_marks, self.shades = recording.track("wallMark"), recording.track("shade")
        self.members = {cell: [cell] for cell in grid.cells}  # of each root's chamber
        self.colours = recording.track(
            "colour", [cell + 1 if cell in self.members else 0 for cell in range(grid.places)]
        )
        self.has_forest = grid.places <= MOST_CELLS_WITH_A_FOREST
        self.small_steps = watch.small_steps and self.has_forest
        if self.has_forest:
            recording.extras["forest"] = list(grid.cells)
            self.parents = recording.track("parent", range(grid.places))
            self.climbs = recording.track("climb")  # 1 or 2: on the first or second find's path
            self.old_parents = recording.track("oldParent")  # plus 1, where it has just changed
        self.chambers = WatchedSets(grid.places, watch.rank, watch.compress, self._finding)
        self.chambers.parent = WatchedList(self.chambers.parent, self._pointing)
        self.steps = algorithm.steps(self.maze, Chance(settings.seed), self.chambers)
        self.roots: list[int] = []  # of the wall in hand
        self.asking_about_ends = False

    def run(self) -> Generator[None, None, Recording]:
        recording, cells = self.recording, len(self.maze.grid.cells)
        recording.end_step(f"Every wall is standing, so each of the {cells:,} cells is a chamber.")
        for verdict, wall in self.steps:
            self._decided(verdict, wall)
            yield
        self._finished()
        return recording

    def _finding(self, path: list[int], caller: FrameType) -> None:
        self.recording.count("Pointers followed", len(path) - 1)
        # The textbook variants also look up the two ends, which is not part of any wall's step.
        self.asking_about_ends = "maze.end" in self._source_at(caller)
        if self.asking_about_ends:
            return
        self.roots.append(path[-1])
        if self.has_forest:
            for cell in path:
                self.climbs.flash(cell, self.climbs[cell] | len(self.roots))
        self.wall = caller.f_locals["wall"]
        pointers = " → ".join(map(str, path)) if self.small_steps else ""
        found = f"{pointers}, so its root is {path[-1]}" if path[1:] else "it is its own root"
        self._small_step(f"Find cell {path[0]}: {found}.", caller)

    def _pointing(self, cell: int, parent: int, writer: FrameType) -> None:
        old = self.chambers.parent[cell]
        if self.has_forest:
            self.parents[cell] = parent
            if not self.asking_about_ends:
                self.old_parents.flash(cell, old + 1)
        if old == cell:
            self._merge(cell, parent)
            self._small_step(f"Union: root {cell} now points to root {parent}.", writer)
        elif not self.asking_about_ends:
            sentence = f"Compress: cell {cell} now points straight to root {parent}, not to {old}."
            self._small_step(sentence, writer)

    def _source_at(self, frame: FrameType) -> str:
        return self.recording.listing.lines[self.recording.listing.line_of(frame)]

    def _small_step(self, sentence: str, frame: FrameType) -> None:
        if self.small_steps:
            self.wall_marks.flash(self.wall, WallMark.ASKING)
            self.recording.end_step(sentence, self.recording.listing.line_of(frame))

    def _merge(self, old_root: int, root: int) -> None:
        # The larger chamber keeps its colour, so colours do not depend on union by rank.
        pair = self.members.pop(old_root), self.members[root]
        smaller, larger = sorted(pair, key=lambda cells: (len(cells), cells[0]))
        for cell in smaller:
            self.colours[cell] = self.colours[larger[0]]
        larger += smaller
        self.members[root] = larger
        self.recording.count("Chambers left", -1)

    def _decided(self, verdict: str, wall: int) -> None:
        recording, grid, kept = self.recording, self.maze.grid, self.maze.standing[wall]
        self.walls[wall] = Wall.STANDING if kept else Wall.GONE
        recording.count("Walls kept" if kept else "Walls removed")
        if verdict == "loop":
            recording.count("Loops")
            self.wall_marks[wall] = WallMark.LOOP
        self.wall_marks.flash(wall, WallMark.KEPT if kept else WallMark.REMOVED)
        root_a, root_b = self.roots
        self.roots.clear()
        sentence = _VERDICTS[verdict].format(
            a=grid.first[wall], b=grid.second[wall], root_a=root_a, root_b=root_b
        )
        recording.end_step(sentence, recording.listing.paused_at(self.steps))

    def _finished(self) -> None:
        flaws = finish(find_flaws(self.maze))
        for wall, standing in enumerate(self.maze.standing):
            self.walls[wall] = standing
        for cell in self.maze.grid.cells:
            self.colours[cell] = 0
        for cell in flaws.unreachable:
            self.shades[cell] = Shade.UNREACHABLE
        removed = counted(self.maze.standing.count(False), "wall")
        self.recording.end_step(
            f"Start and Finish are joined, so it stops, leaving {flaws}."
            if self.asking_about_ends
            else f"Done: {removed} fell, and there is exactly one way between any two cells."
        )
