"""Everything that decides which maze is made."""

from dataclasses import dataclass
from typing import Self

from mazeladder.errors import InputError, quoted
from mazeladder.limits import (
    MOST_REVEALING_CELLS,
    MOST_SQUARE_CELLS,
    MOST_TRICKY_CELLS,
    MOST_WOVEN_CELLS,
)
from mazeladder.links.fields import Fields, read_choice, read_number, without_empty
from mazeladder.links.seeds import read_seed
from mazeladder.maze.generators import ALGORITHMS, HIDDEN_PICTURE, WOVEN_KRUSKAL, Algorithm
from mazeladder.maze.generators.rework import TRICKINESS
from mazeladder.maze.imported import ImportedMaze
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.shapes.masks import Mask, read_mask, write_mask
from mazeladder.maze.shapes.picture import loss_of_detail, usual_size
from mazeladder.maze.sizes import read_size
from mazeladder.messages import Lazy, plural, tr

DEFAULT_SHAPE = "square"
DEFAULT_ALGORITHM = "kruskal"
ENDS = {
    "corners": Lazy("In the corners"),
    "farthest": Lazy("Farthest apart"),
    "centre": Lazy("Finish in the centre"),
}

_LEAST_REVEALING_SIDE = 8
# A hidden picture decides all of these, so each must be missing or have this value.
NOT_WITH_REVEAL = {"shape": DEFAULT_SHAPE, "algo": DEFAULT_ALGORITHM, "ends": "corners"}
NOT_WITH_REVEAL |= {"braid": "0", "tricky": "0", "weave": "0", "mask": "", "start": "", "end": ""}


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
    imported: ImportedMaze | None = None  # A maze from a file, of which only the ends can move.
    tricky: int = 0
    weave: int = 0  # the percentage of the bridges that there is room for
    reveal: Mask | None = None
    start: int | None = None  # cells that were chosen by hand
    end: int | None = None

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        start, end = _read_cell(fields, "start"), _read_cell(fields, "end")
        if fields.get("drawn"):
            drawn = ImportedMaze.from_field(fields["drawn"])
            size = drawn.columns, drawn.rows
            return cls("square", *size, DEFAULT_ALGORITHM, "", imported=drawn, start=start, end=end)
        shape = read_choice(fields, "shape", SHAPES, DEFAULT_SHAPE)
        reveal = read_mask(fields.get("reveal", "").strip(), "reveal")
        if reveal:
            _check_alone_with_reveal(fields)
            fields = {**fields, "size": fields.get("size", "").strip() or usual_size(reveal)}
        columns, rows = read_size(fields, SHAPES[shape])
        if reveal:  # It is made of blocks of two cells by two.
            columns, rows = (
                max(side + side % 2, _LEAST_REVEALING_SIDE) for side in (columns, rows)
            )
        settings = cls(
            shape,
            columns,
            rows,
            algo=read_choice(fields, "algo", ALGORITHMS, DEFAULT_ALGORITHM),
            seed=read_seed(fields),
            braid=read_number(fields, "braid", range(101), cls.braid),
            ends=read_choice(fields, "ends", ENDS, cls.ends),
            mask=read_mask(fields.get("mask", "").strip()),
            tricky=read_number(fields, "tricky", range(len(TRICKINESS)), cls.tricky),
            weave=read_number(fields, "weave", range(101), cls.weave),
            reveal=reveal,
            start=start,
            end=end,
        )
        settings._check_algorithm()
        settings._check_extras()
        return settings

    def to_fields(self) -> dict[str, str]:
        cells = {"start": self.start, "end": self.end}
        by_hand = {name: str(cell) for name, cell in cells.items() if cell is not None}
        if self.imported:
            return {"drawn": self.imported.to_field(), **by_hand}
        has_rings = SHAPES[self.shape].has_rings
        fields = {
            "shape": self.shape,
            "size": str(self.rows) if has_rings else f"{self.columns}x{self.rows}",
            "algo": self.algo,
            "seed": self.seed,
            "braid": str(self.braid or ""),
            "ends": "" if self.ends == MazeSettings.ends else self.ends,
            "mask": write_mask(self.mask) if self.mask else "",
            "tricky": str(self.tricky or ""),
            "weave": str(self.weave or ""),
            "reveal": write_mask(self.reveal) if self.reveal else "",
        }
        return without_empty(fields) | by_hand

    @property
    def algorithm(self) -> Algorithm:
        if self.reveal:
            return HIDDEN_PICTURE
        return WOVEN_KRUSKAL if self.weave and self.algo == "kruskal" else ALGORITHMS[self.algo]

    @property
    def warning(self) -> str:
        return loss_of_detail(self.reveal, self.columns, self.rows)

    @property
    def weaves_afterwards(self) -> bool:
        return bool(self.weave) and self.algorithm is not WOVEN_KRUSKAL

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

    def _check_extras(self) -> None:
        algorithm = ALGORITHMS[self.algo]
        if self.weave and self.shape != "square":
            raise InputError(tr("Bridges need a maze of squares."), "weave")
        if (self.tricky and not algorithm.perfect) or (self.weave and not algorithm.can_weave):
            message = (
                tr("{algorithm} cannot make bridges.", algorithm=algorithm.label)
                if self.weave
                else tr("{algorithm} cannot make a tricky maze.", algorithm=algorithm.label)
            )
            advice = tr("Choose another way to make this maze.")
            raise InputError(f"{message} {advice}", "algo")
        for is_used, most, name in (
            (self.tricky, MOST_TRICKY_CELLS, tr("a tricky maze")),
            (self.weave, MOST_WOVEN_CELLS, tr("bridges")),
            (self.reveal, MOST_REVEALING_CELLS, tr("a hidden picture")),
        ):
            if is_used and self.cell_count > most:
                raise InputError(
                    plural(
                        "That is too big for {feature}. The limit is {count:,} cell.",
                        "That is too big for {feature}. The limit is {count:,} cells.",
                        most,
                        feature=name,
                    ),
                    "size",
                )


def _read_cell(fields: Fields, name: str) -> int | None:
    cell = read_number(fields, name, range(MOST_SQUARE_CELLS), -1)
    return None if cell < 0 else cell


def _check_alone_with_reveal(fields: Fields) -> None:
    for name, usual in NOT_WITH_REVEAL.items():
        if fields.get(name, "").strip().lower() not in ("", usual):
            raise InputError(
                tr(
                    "A hidden picture needs a plain grid of squares and places its own ends, so "
                    "it cannot go with this {name}.",
                    name=quoted(name),
                ),
                "reveal",
            )
