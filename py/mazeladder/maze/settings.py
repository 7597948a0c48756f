"""Everything that decides which maze is made."""

import re
from dataclasses import dataclass
from typing import Self

from mazeladder.errors import InputError, quoted
from mazeladder.fields import read_choice
from mazeladder.limits import FEWEST_CELLS, LONGEST_SIDE
from mazeladder.links import Fields
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.shapes import SHAPES, Shape
from mazeladder.seeds import read_seed

DEFAULT_SHAPE = "square"
DEFAULT_ALGORITHM = "kruskal"


@dataclass(frozen=True)
class MazeSettings:
    shape: str
    columns: int
    rows: int
    algo: str
    seed: str

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        shape = read_choice(fields, "shape", SHAPES, DEFAULT_SHAPE)
        columns, rows = _read_size(fields, SHAPES[shape])
        algo = read_choice(fields, "algo", ALGORITHMS, DEFAULT_ALGORITHM)
        return cls(shape, columns, rows, algo, read_seed(fields))

    def to_fields(self) -> dict[str, str]:
        return {
            "shape": self.shape,
            "size": f"{self.columns}x{self.rows}",
            "algo": self.algo,
            "seed": self.seed,
        }


def _read_size(fields: Fields, shape: Shape) -> tuple[int, int]:
    text = fields.get("size", "").strip() or shape.default_size
    match = re.fullmatch(r"([0-9]+)(?: *[xX×*] *([0-9]+))?", text)
    if not match:
        raise InputError(
            f"{quoted(text)} is not a size. Use whole numbers, across and down, such as 20x15.",
            "size",
        )
    sides = match[1], match[2] or match[1]
    if any(len(side) > 20 or int(side) > LONGEST_SIDE for side in sides):
        raise InputError(
            f"That maze is too big. The limit is {LONGEST_SIDE:,} cells a side.", "size"
        )
    columns, rows = map(int, sides)
    if columns * rows < FEWEST_CELLS:
        raise InputError(f"That maze is too small. It needs at least {FEWEST_CELLS} cells.", "size")
    if columns * rows > shape.most_cells:
        raise InputError(
            f"That maze is too big: it has {columns * rows:,} cells, "
            f"and the limit is {shape.most_cells:,}.",
            "size",
        )
    return columns, rows
