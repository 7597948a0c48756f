"""The refusals of a maze that is too big, whether it is asked for or opened from a file."""

from mazeladder.errors import InputError
from mazeladder.limits import LONGEST_SIDE

SIDE_TOO_LONG = f"That maze is too big. The limit is {LONGEST_SIDE:,} cells a side."


def check_cell_count(cells: int, most: int, field: str | None = None) -> None:
    if cells > most:
        raise InputError(
            f"That maze is too big: it has {cells:,} cells, and the limit is {most:,}.", field
        )
