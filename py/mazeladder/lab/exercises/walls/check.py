"""Judges `list_walls`."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from mazeladder.lab.check import Check, collect, some_of
from mazeladder.lab.exercises.grids import (
    LONG_SIZES,
    SIZE_INPUTS,
    SIZES,
    Size,
    not_pairs,
    pairs_in,
    read_size,
)
from mazeladder.lab.finding import Finding
from mazeladder.links.fields import Fields
from mazeladder.messages import Lazy, tr


class WallsCheck(Check[Size]):
    defines = "list_walls"
    kinds = (
        "wrong-type",
        "wraps-around",
        "border-wall",
        "not-neighbors",
        "repeated-wall",
        "missing-wall",
    )
    inputs = SIZE_INPUTS
    slow_advice = Lazy("Each cell needs only the wall to its right and the wall below it.")

    def telling_cases(self) -> list[Size]:
        return [*SIZES, Size(1, 1)]

    def random_cases(self) -> Iterator[Size]:
        sizes = (Size(*size) for size in product(range(1, 9), repeat=2))
        return (size for size in sizes if size not in self.telling_cases())

    def large_cases(self) -> list[Size]:
        return [Size(2, 13), Size(13, 2), Size(11, 12), Size(17, 19), *LONG_SIZES, Size(40, 50)]

    def example(self) -> Size:
        return Size(3, 4)

    def read_case(self, fields: Fields) -> Size:
        return read_size(fields)

    def write_case(self, case: Size) -> Fields:
        return case.fields()

    def describe(self, case: Size) -> str:
        return f"list_walls({case.rows}, {case.cols})"

    def call(self, defined: Any, case: Size, seen: list[Any]) -> object:
        return collect(defined(*case), seen)

    def judge(self, case: Size, answer: Any) -> Finding | None:
        if wrong := not_pairs(answer):
            return wrong
        missing, real = dict.fromkeys(case.walls()), set(case.walls())
        for pair in pairs_in(answer):
            if pair not in real:
                return _not_a_wall(case, *pair)
            if pair not in missing:
                return Finding("repeated-wall", tr("The wall {pair} is listed twice.", pair=pair))
            del missing[pair]
        if not missing:
            return None
        symptom = tr("Some walls are missing: {missing}.", missing=some_of(missing))
        return Finding("missing-wall", symptom)

    def smaller(self, case: Size) -> Iterator[Size]:
        rows, cols = case
        sizes = [(rows // 2, cols), (rows, cols // 2), (rows - 1, cols), (rows, cols - 1)]
        return (Size(*size) for size in sizes if min(size) >= min(2, rows, cols))


def _not_a_wall(case: Size, a: int, b: int) -> Finding:
    if a < 0 or b >= case.cells:
        symptom = tr(
            "It lists {pair}, but there is no cell {cell}: they run from 0 to {last}.",
            pair=(a, b),
            cell=a if a < 0 else b,
            last=case.cells - 1,
        )
        return Finding("border-wall", symptom)
    if b == a + 1:
        symptom = tr(
            "It lists {pair}, but cell {a} ends one row and cell {b} starts the next.",
            pair=(a, b),
            a=a,
            b=b,
        )
        return Finding("wraps-around", symptom)
    symptom = tr("It lists {pair}, but those cells do not touch.", pair=(a, b))
    return Finding("not-neighbors", symptom)
