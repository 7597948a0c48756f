"""Reading a maze's size, and refusing one that is too big, even if it comes from a file."""

import re

from mazeladder.errors import InputError, quoted
from mazeladder.limits import FEWEST_CELLS, LONGEST_SIDE
from mazeladder.links.fields import Fields
from mazeladder.maze.shapes import Shape
from mazeladder.messages import plural, tr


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


def check_cell_count(cells: int, most: int, field: str | None = None) -> None:
    if cells > most:
        raise InputError(
            plural(
                "That maze is too big: it has {count:,} cell, and the limit is {limit:,}.",
                "That maze is too big: it has {count:,} cells, and the limit is {limit:,}.",
                cells,
                limit=most,
            ),
            field,
        )


def side_too_long(field: str | None = None) -> InputError:
    return InputError(
        plural(
            "That maze is too big. The limit is {count:,} cell a side.",
            "That maze is too big. The limit is {count:,} cells a side.",
            LONGEST_SIDE,
        ),
        field,
    )
