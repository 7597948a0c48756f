"""Everything that decides which maze is made."""

import re
from dataclasses import dataclass
from typing import Self

from mazeladder.errors import InputError, quoted
from mazeladder.limits import FEWEST_CELLS, LONGEST_SIDE
from mazeladder.links.fields import Fields, read_choice, read_number, without_empty
from mazeladder.links.seeds import read_seed
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.imported import ImportedMaze
from mazeladder.maze.shapes import SHAPES, Shape
from mazeladder.maze.shapes.masks import Mask, read_mask, write_mask
from mazeladder.maze.sizes import check_cell_count, side_too_long
from mazeladder.messages import Lazy, plural, tr

DEFAULT_SHAPE = "square"
DEFAULT_ALGORITHM = "kruskal"
ENDS = {
    "corners": Lazy("In the corners"),
    "farthest": Lazy("Farthest apart"),
    "centre": Lazy("Finish in the centre"),
}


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
        if not algorithm.suits_grid(self.shape, bool(self.mask)):
            raise InputError(
                tr(
                    "{algorithm} needs a whole grid of squares, with no mask. Choose another way "
                    "to make this maze.",
                    algorithm=algorithm.label,
                ),
                "algo",
            )
        if self.cell_count > algorithm.most_cells:
            raise InputError(
                plural(
                    "That maze is too big for {algorithm}, which is slow. Its limit is {count:,} "
                    "cell.",
                    "That maze is too big for {algorithm}, which is slow. Its limit is {count:,} "
                    "cells.",
                    algorithm.most_cells,
                    algorithm=algorithm.label,
                ),
                "size",
            )
        if not algorithm.suits_ends(self.ends):
            raise InputError(
                tr(
                    "{algorithm} must know its ends before it starts, so they cannot be the "
                    "farthest apart.",
                    algorithm=algorithm.label,
                ),
                "ends",
            )


def read_size(fields: Fields, shape: Shape) -> tuple[int, int]:
    def refuse(message: str) -> InputError:
        return InputError(message, "size")

    text = fields.get("size", "").strip() or shape.default_size
    match = re.fullmatch(r"([0-9]+)(?: *[xX×*] *([0-9]+))?", text)
    if re.fullmatch(r"x[0-9]*|[0-9]+x", text):
        raise refuse(tr("A size needs two numbers: across and down."))
    if not match:
        example = shape.default_size
        raise refuse(
            tr(
                "{text} is not a size. Use whole numbers, such as {example}.",
                text=quoted(text),
                example=example,
            )
        )
    sides = match[1], match[2] or match[1]
    if any(len(side) > 20 or int(side) > LONGEST_SIDE for side in sides):
        raise side_too_long("size")
    columns, rows = map(int, sides)
    if shape.has_rings and columns != rows:
        raise refuse(tr("A circle's size is one number, its rings, not {text}.", text=quoted(text)))
    cells = shape.count_cells(columns, rows)
    if cells < FEWEST_CELLS:
        raise refuse(
            plural(
                "That maze is too small. It needs at least {count} cell.",
                "That maze is too small. It needs at least {count} cells.",
                FEWEST_CELLS,
            )
        )
    if columns < shape.fewest_columns:
        raise refuse(
            tr(
                "A maze of this shape needs to be at least {fewest} across.",
                fewest=shape.fewest_columns,
            )
        )
    check_cell_count(cells, shape.most_cells, "size")
    return columns, rows
