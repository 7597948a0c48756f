"""The refusals of a maze that is too big, whether it is asked for or opened from a file."""

from mazeladder.errors import InputError
from mazeladder.limits import LONGEST_SIDE
from mazeladder.messages import plural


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
