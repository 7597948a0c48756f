"""The exercise “Build a maze”: its programs, its check and its picture."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from mazeladder.chance import Chance
from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.jobs import finish
from mazeladder.lab.check import Check, collect, some_of
from mazeladder.lab.exercise import Bug, Exercise
from mazeladder.lab.exercises.wall_lists import SIZES, Size, WallListScene, as_pair, not_pairs
from mazeladder.lab.finding import Finding
from mazeladder.maze.flaws import find_flaws
from mazeladder.messages import Lazy, plural, tr
from mazeladder.timeline.recording import Recording
from mazeladder.timeline.tracks import Shade, Wall, WallMark

_STARTER = """\
def build_maze(rows, cols, walls):
    removed = []
    for a, b in walls:
        # Should the wall between cells a and b fall?
        removed.append((a, b))
    return removed
"""
_WORKING = """\
def build_maze(rows, cols, walls):
    parent = list(range(rows * cols))

    def find(cell):
        while parent[cell] != cell:
            cell = parent[cell]
        return cell

    removed = []
    for a, b in walls:
        if find(a) != find(b):
            parent[find(b)] = find(a)
            removed.append((a, b))
    return removed
"""
_JOINED_SET = """\
def build_maze(rows, cols, walls):
    joined = set()
    removed = []
    for a, b in walls:
        if a not in joined or b not in joined:
            joined.add(a)
            joined.add(b)
            removed.append((a, b))
    return removed
"""

_BUGS = (
    Bug(_WORKING, _JOINED_SET),
    Bug("if find(a) != find(b):", "if parent[a] != parent[b]:"),
    Bug(
        "if find(a) != find(b):\n            parent[find(b)] = find(a)\n"
        "            removed.append((a, b))",
        "removed.append((a, b))\n        if find(a) != find(b):\n"
        "            parent[find(b)] = find(a)",
    ),
    Bug(
        "    return removed",
        "        if find(0) == find(rows * cols - 1):\n            break\n    return removed",
    ),
)


_LOOP_CAUSES = (
    Lazy("it compares the cells' parents. It must follow them all the way up, and compare roots."),
    Lazy("it links a cell itself rather than its root, which splits a set."),
)
_NO_WALL_KEPT_CAUSES = (
    Lazy("it removes the wall before asking whether the two cells are already joined."),
    Lazy("it never joins the two sets after a wall falls."),
)
_NO_WALL_REMOVED_CAUSES = (
    Lazy("it joins the two cells before asking, so they always seem joined already."),
    Lazy("its test is the wrong way round, or nothing is added to the answer."),
)
_ISLAND_CAUSES = (
    (
        Lazy(
            "one set of “joined” cells stands in for disjoint sets. Two cells can both have been "
            "joined to something, and still not to each other."
        )
    ),
    Lazy("it stops early, or skips some walls by changing the list while looping over it."),
)


class Shuffle(NamedTuple):
    size: Size
    seed: int

    def walls(self) -> list[tuple[int, int]]:
        walls = self.size.walls()
        return [walls[index] for index in Chance(str(self.seed)).shuffled(len(walls))]

    def walls_that_stay(self) -> list[tuple[int, int]]:
        chambers = DisjointSets(self.size.rows * self.size.cols)
        return [wall for wall in self.walls() if not chambers.union(*wall)]


class MazeCheck(Check[Shuffle]):
    defines = "build_maze"
    kinds = ("wrong-type", "not-a-wall", "repeated-wall", "loop", "islands", "sealed-rooms")
    endless_causes = (
        Lazy("a root is joined to itself, or two cells point at each other, so find never ends."),
    )
    slow_advice = Lazy(
        "Disjoint sets with union by rank or path compression make each question quick."
    )

    def cases(self) -> Iterator[Shuffle]:
        # Not 2 by 2, where one loop is the same as removing every wall.
        return (
            Shuffle(size, seed) for size in SIZES[1:] for seed in range(10 if min(size) > 1 else 2)
        )

    def example(self) -> Shuffle:
        return Shuffle(Size(4, 5), 1)

    def large_case(self) -> Shuffle:
        return Shuffle(Size(40, 50), 0)

    def describe(self, case: Shuffle) -> str:
        return f"build_maze({case.size.rows}, {case.size.cols}, [{some_of(case.walls(), 12)}])"

    def call(self, defined: Any, case: Shuffle, seen: list[Any]) -> object:
        return collect(defined(*case.size, case.walls()), seen)

    def judge(self, case: Shuffle, answer: Any) -> Finding | None:
        if wrong := not_pairs(answer):
            return wrong
        walls = list(filter(None, map(as_pair, answer)))
        finding = _first_flaw(case, walls)
        if finding and walls and walls == case.walls_that_stay():
            cause = tr("it gives the walls that stay, not the ones to remove.")
            return replace(finding, causes=(cause,))
        return finding


def _first_flaw(case: Shuffle, answer: list[tuple[int, int]]) -> Finding | None:
    cells = case.size.rows * case.size.cols
    real, removed, chambers = set(case.walls()), set(), DisjointSets(cells)
    for wall in answer:
        if wall not in real:
            causes = (tr("it gives the two roots, not the wall's own two cells."),)
            return Finding(
                "not-a-wall", tr("It removes {wall}, which is not a wall.", wall=wall), causes
            )
        if wall in removed:
            return Finding("repeated-wall", tr("It removes {wall} twice.", wall=wall))
        if not chambers.union(*wall):
            symptom = tr(
                "Removing {wall} makes a loop: those cells were already joined.", wall=wall
            )
            likely = _NO_WALL_KEPT_CAUSES if len(answer) == len(real) else ()
            return Finding("loop", symptom, (*likely, *_LOOP_CAUSES))
        removed.add(wall)
    cut_off = [cell for cell in range(cells) if not chambers.connected(cell, 0)]
    if not cut_off:
        return None
    symptom = plural(
        "It removes {count:,} wall, not {wanted}, and some cells cannot be reached from cell 0: "
        "{cells}.",
        "It removes {count:,} walls, not {wanted}, and some cells cannot be reached from cell 0: "
        "{cells}.",
        len(removed),
        wanted=cells - 1,
        cells=some_of(cut_off),
    )
    if cells - 1 in cut_off:
        return Finding("islands", symptom, _ISLAND_CAUSES if answer else _NO_WALL_REMOVED_CAUSES)
    causes = (
        tr("it stops when the entrance meets the exit. It must go on until every cell is joined."),
    )
    return Finding("sealed-rooms", symptom, causes)


class MazeScene(WallListScene):
    def __init__(self, recording: Recording, case: Shuffle) -> None:
        super().__init__(recording, case.size, Wall.STANDING)
        self.colours = recording.track("colour", [cell + 1 for cell in self.maze.grid.cells])
        self.shades = recording.track("shade")

    def _given(self, wall: int) -> None:
        grid = self.maze.grid
        self.walls[wall] = self.maze.standing[wall] = Wall.GONE
        old, new = self.colours[grid.second[wall]], self.colours[grid.first[wall]]
        if old == new:
            self.marks[wall] = WallMark.LOOP
        for cell in grid.cells:
            if self.colours[cell] == old:
                self.colours[cell] = new

    def finish(self, answer: Any, is_stopped: bool) -> None:
        self._reveal(answer, 10 * len(self.numbers))
        for cell in () if is_stopped else finish(find_flaws(self.maze)).unreachable:
            self.shades[cell] = Shade.UNREACHABLE


EXERCISE = Exercise(
    label=Lazy("Build a maze"),
    brief=Lazy(
        "walls holds every inner wall as a pair of cells, shuffled. Return or yield the walls to "
        "remove, so that there is exactly one way between any two cells."
    ),
    hints=(
        Lazy("A wall should fall only if its two cells are not yet joined by some other way."),
        Lazy("Union-find answers that. Copy in your DisjointSets, with rows * cols elements."),
        Lazy("If find(a) and find(b) differ, remove the wall and union the two cells."),
        Lazy("Go on to the last wall. Exactly rows * cols - 1 of them should fall."),
    ),
    legend=Lazy(
        "Joined cells share a colour. A ring marks a fallen wall that made a loop. Striped cells "
        "cannot be reached."
    ),
    starter=_STARTER,
    working=_WORKING,
    bugs=_BUGS,
    check=MazeCheck(),
    scene=MazeScene,
)
