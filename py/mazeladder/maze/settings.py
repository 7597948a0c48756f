"""Everything that decides which maze is made."""

import re
from dataclasses import dataclass
from typing import Self

from mazeladder.errors import InputError, quoted
from mazeladder.fields import read_choice, read_number, without_empty
from mazeladder.limits import FEWEST_CELLS, LONGEST_SIDE
from mazeladder.links import Fields
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.imported import ImportedMaze
from mazeladder.maze.masks import Mask, read_mask, write_mask
from mazeladder.maze.shapes import SHAPES, Shape
from mazeladder.maze.sizes import SIDE_TOO_LONG, check_cell_count
from mazeladder.seeds import read_seed

DEFAULT_SHAPE = "square"
DEFAULT_ALGORITHM = "kruskal"
ENDS = {"corners": "In the corners", "farthest": "Farthest apart", "centre": "Finish in the centre"}


@dataclass(frozen=True)
class MazeSettings:
    shape: str
    columns: int
    rows: int
    algo: str
    seed: str
    braid: int = 0  # the percentage of dead ends to remove
    ends: str = "corners"
    mask: Mask | None = None
    imported: ImportedMaze | None = None  # A maze from a file, for which nothing else applies.

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        if fields.get("drawn"):
            drawn = ImportedMaze.from_field(fields["drawn"])
            return cls("square", drawn.columns, drawn.rows, DEFAULT_ALGORITHM, "", imported=drawn)
        shape = read_choice(fields, "shape", SHAPES, DEFAULT_SHAPE)
        columns, rows = read_size(fields, SHAPES[shape])
        settings = cls(
            shape,
            columns,
            rows,
            algo=read_choice(fields, "algo", ALGORITHMS, DEFAULT_ALGORITHM),
            seed=read_seed(fields),
            braid=read_number(fields, "braid", range(101), cls.braid),
            ends=read_choice(fields, "ends", ENDS, cls.ends),
            mask=read_mask(fields.get("mask", "").strip()),
        )
        settings._check_algorithm()
        return settings

    def to_fields(self) -> dict[str, str]:
        if self.imported:
            return {"drawn": self.imported.to_field()}
        has_rings = SHAPES[self.shape].has_rings
        fields = {
            "shape": self.shape,
            "size": str(self.rows) if has_rings else f"{self.columns}x{self.rows}",
            "algo": self.algo,
            "seed": self.seed,
            "braid": str(self.braid or ""),
            "ends": "" if self.ends == MazeSettings.ends else self.ends,
            "mask": write_mask(self.mask) if self.mask else "",
        }
        return without_empty(fields)

    @property
    def cell_count(self) -> int:
        """Before any mask."""
        return SHAPES[self.shape].count_cells(self.columns, self.rows)

    def _check_algorithm(self) -> None:
        algorithm = ALGORITHMS[self.algo]
        if algorithm.whole_squares_only and (self.shape != "square" or self.mask):
            raise InputError(
                f"{algorithm.label} needs a whole grid of squares, with no mask. "
                "Choose another way to make this maze.",
                "algo",
            )
        if self.cell_count > algorithm.most_cells:
            raise InputError(
                f"That maze is too big for {algorithm.label}, which is slow. "
                f"Its limit is {algorithm.most_cells:,} cells.",
                "size",
            )
        if self.ends == "farthest" and not algorithm.perfect:
            raise InputError(
                f"{algorithm.label} must know its ends before it starts, "
                "so they cannot be the farthest apart.",
                "ends",
            )


def read_size(fields: Fields, shape: Shape) -> tuple[int, int]:
    def refuse(message: str) -> InputError:
        return InputError(message, "size")

    text = fields.get("size", "").strip() or shape.default_size
    match = re.fullmatch(r"([0-9]+)(?: *[xX×*] *([0-9]+))?", text)
    if re.fullmatch(r"x[0-9]*|[0-9]+x", text):
        raise refuse("A size needs two numbers: across and down.")
    if not match:
        raise refuse(
            f"{quoted(text)} is not a size. Use whole numbers, such as {shape.default_size}."
        )
    sides = match[1], match[2] or match[1]
    if any(len(side) > 20 or int(side) > LONGEST_SIDE for side in sides):
        raise refuse(SIDE_TOO_LONG)
    columns, rows = map(int, sides)
    if shape.has_rings and columns != rows:
        raise refuse(f"A circle's size is one number, its rings, not {quoted(text)}.")
    cells = shape.count_cells(columns, rows)
    if cells < FEWEST_CELLS:
        raise refuse(f"That maze is too small. It needs at least {FEWEST_CELLS} cells.")
    if columns < shape.fewest_columns:
        raise refuse(f"{shape.label} need to be at least {shape.fewest_columns} across.")
    check_cell_count(cells, shape.most_cells, "size")
    return columns, rows
