"""Judges `build_maze`."""

from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from mazeladder.chance import Chance
from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.lab.check import Check, Input, collect, some_of
from mazeladder.lab.exercises.grids import (
    LONG_SIZES,
    SIZE_INPUTS,
    SIZES,
    Pair,
    Size,
    not_pairs,
    pairs_in,
    read_size,
    read_walls,
    write_walls,
)
from mazeladder.lab.finding import Finding
from mazeladder.links.fields import Fields
from mazeladder.messages import Lazy, plural, tr


class Shuffle(NamedTuple):
    size: Size
    walls: tuple[Pair, ...]


def shuffle(size: Size, seed: object) -> Shuffle:
    walls = size.walls()
    return Shuffle(size, tuple(walls[index] for index in Chance(str(seed)).shuffled(len(walls))))


class MazeCheck(Check[Shuffle]):
    defines = "build_maze"
    kinds = ("wrong-type", "not-a-wall", "repeated-wall", "loop", "islands", "sealed-rooms")
    inputs = (
        *SIZE_INPUTS,
        Input(
            "walls",
            Lazy("Walls, in order"),
            Lazy("Such as 0-1, 1-2. Any that you leave out follow, shuffled."),
        ),
    )
    slow_advice = Lazy(
        "Disjoint sets with union by rank or path compression make each question quick."
    )

    def telling_cases(self) -> Iterator[Shuffle]:
        # Not 2 by 2 at first, where one loop is the same as removing every wall.
        for size in [*SIZES[1:], SIZES[0], Size(1, 1)]:
            yield from (shuffle(size, seed) for seed in range(6 if min(size) > 1 else 1))
        for size in (Size(3, 4), Size(6, 5)):  # In order, the trees grow tallest.
            in_order = sorted(size.walls())
            yield from (Shuffle(size, tuple(walls)) for walls in (in_order, in_order[::-1]))

    def random_cases(self) -> Iterator[Shuffle]:
        sizes = [*SIZES[1:9], Size(7, 2), Size(6, 6), Size(5, 8)]
        return (shuffle(size, seed) for seed, size in product(range(6, 26), sizes))

    def large_cases(self) -> Iterator[Shuffle]:
        sizes = (Size(9, 12), Size(2, 40), Size(18, 17), *LONG_SIZES, Size(40, 50))
        return (shuffle(size, 0) for size in sizes)

    def example(self) -> Shuffle:
        return shuffle(Size(4, 5), 1)

    def read_case(self, fields: Fields) -> Shuffle:
        size = read_size(fields)
        first = read_walls(fields.get("walls", ""), size)
        return Shuffle(size, tuple(dict.fromkeys(first + shuffle(size, 1).walls)))

    def write_case(self, case: Shuffle) -> Fields:
        return case.size.fields() | {"walls": write_walls(case.walls)}

    def describe(self, case: Shuffle) -> str:
        return f"build_maze({case.size.rows}, {case.size.cols}, [{some_of(case.walls, 12)}])"

    def call(self, defined: Any, case: Shuffle, seen: list[Any]) -> object:
        return collect(defined(*case.size, list(case.walls)), seen)

    def judge(self, case: Shuffle, answer: Any) -> Finding | None:
        return not_pairs(answer) or first_flaw(case.size, pairs_in(answer))

    def smaller(self, case: Shuffle) -> Iterator[Shuffle]:
        if case.size.cells > SIZES[3].cells:
            yield from (shuffle(size, seed) for size, seed in product(SIZES[1:4], range(40)))


def first_flaw(size: Size, answer: list[Pair]) -> Finding | None:
    real, removed, chambers = set(size.walls()), set(), DisjointSets(size.cells)
    for wall in answer:
        if wall not in real:
            return Finding("not-a-wall", tr("It removes {wall}, which is not a wall.", wall=wall))
        if wall in removed:
            return Finding("repeated-wall", tr("It removes {wall} twice.", wall=wall))
        if not chambers.union(*wall):
            symptom = tr(
                "Removing {wall} makes a loop: those cells were already joined.", wall=wall
            )
            return Finding("loop", symptom)
        removed.add(wall)
    cut_off = [cell for cell in range(size.cells) if not chambers.connected(cell, 0)]
    if not cut_off:
        return None
    symptom = plural(
        "It removes {count:,} wall, not {wanted}, and some cells cannot be reached from cell 0: "
        "{cells}.",
        "It removes {count:,} walls, not {wanted}, and some cells cannot be reached from cell 0: "
        "{cells}.",
        len(removed),
        wanted=size.cells - 1,
        cells=some_of(cut_off),
    )
    return Finding("islands" if size.cells - 1 in cut_off else "sealed-rooms", symptom)
