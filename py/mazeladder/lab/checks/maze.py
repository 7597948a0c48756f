"""Checks `build_maze`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from mazeladder.chance import Chance
from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.lab.checks.check import Check, as_pair, collect, listed, not_pairs
from mazeladder.lab.checks.walls import SIZES, Size
from mazeladder.lab.finding import Finding
from mazeladder.wording import counted

_LOOP_CAUSES = (
    "it compares the cells' parents. It must follow them all the way up, and compare roots.",
    "it links a cell itself rather than its root, which splits a set.",
)
_NO_WALL_KEPT_CAUSES = (
    "it removes the wall before asking whether the two cells are already joined.",
    "it never joins the two sets after a wall falls.",
)
_NO_WALL_REMOVED_CAUSES = (
    "it joins the two cells before asking, so they always seem joined already.",
    "its test is the wrong way round, or nothing is added to the answer.",
)
_ISLAND_CAUSES = (
    (
        "one set of “joined” cells stands in for disjoint sets. Two cells can both have "
        "been joined to something, and still not to each other."
    ),
    "it stops early, or skips some walls by changing the list while looping over it.",
)


class Shuffle(NamedTuple):
    size: Size
    seed: int

    def walls(self) -> list[tuple[int, int]]:
        walls = self.size.walls()
        return [walls[index] for index in Chance(str(self.seed)).shuffled(len(walls))]

    def walls_that_stay(self) -> list[tuple[int, int]]:
        chambers, staying = DisjointSets(self.size.rows * self.size.cols), []
        for wall in self.walls():
            a, b = map(chambers.find, wall)
            if a == b:
                staying.append(wall)
            else:
                chambers.union_roots(a, b)
        return staying


class MazeCheck(Check[Shuffle]):
    defines = "build_maze"
    kinds = ("wrong-type", "not-a-wall", "repeated-wall", "loop", "islands", "sealed-rooms")
    endless_causes = (
        "a root is joined to itself, or two cells point at each other, so find never ends.",
    )
    slow_advice = "Disjoint sets with union by rank or path compression make each question quick."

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
        return f"build_maze({case.size.rows}, {case.size.cols}, [{listed(case.walls(), 12)}])"

    def call(self, defined: Any, case: Shuffle, seen: list[Any]) -> object:
        return collect(defined(*case.size, case.walls()), seen)

    def judge(self, case: Shuffle, answer: Any) -> Finding | None:
        if wrong := not_pairs(answer):
            return wrong
        walls = list(filter(None, map(as_pair, answer)))
        finding = _first_flaw(case, walls)
        if finding and walls and walls == case.walls_that_stay():
            cause = "it gives the walls that stay, not the ones to remove."
            return replace(finding, causes=(cause,))
        return finding


def _first_flaw(case: Shuffle, answer: list[tuple[int, int]]) -> Finding | None:
    cells = case.size.rows * case.size.cols
    real, removed, chambers = set(case.walls()), set(), DisjointSets(cells)
    for wall in answer:
        if wall not in real:
            causes = ("it gives the two roots, not the wall's own two cells.",)
            return Finding("not-a-wall", f"It removes {wall}, which is not a wall.", causes)
        if wall in removed:
            return Finding("repeated-wall", f"It removes {wall} twice.")
        a, b = map(chambers.find, wall)
        if a == b:
            symptom = f"Removing {wall} makes a loop: those cells were already joined."
            likely = _NO_WALL_KEPT_CAUSES if len(answer) == len(real) else ()
            return Finding("loop", symptom, (*likely, *_LOOP_CAUSES))
        chambers.union_roots(a, b)
        removed.add(wall)
    cut_off = [cell for cell in range(cells) if chambers.find(cell) != chambers.find(0)]
    if not cut_off:
        return None
    symptom = (
        f"It removes {counted(len(removed), 'wall')}, not {cells - 1}, "
        f"and some cells cannot be reached from cell 0: {listed(cut_off)}."
    )
    if cells - 1 in cut_off:
        return Finding("islands", symptom, _ISLAND_CAUSES if answer else _NO_WALL_REMOVED_CAUSES)
    causes = (
        "it stops when the entrance meets the exit. It must go on until every cell is joined.",
    )
    return Finding("sealed-rooms", symptom, causes)
