"""QR codes, for paper and for the projector."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import segno

QUIET_MODULES = 4  # The blank border that a scanner needs.


class QrCode(NamedTuple):
    side: int  # in modules, with the border
    runs: list[tuple[int, int, int]]  # x, y and width of each row of dark modules


@lru_cache(maxsize=64)  # Every child's copy of a spelling sheet has the same ones.
def qr_code(text: str, mask: int | None = None) -> QrCode | None:
    """None if the text is too long for any code. Naming a `mask` is several times faster."""
    try:
        matrix = segno.make_qr(text, error="L", mask=mask).matrix
    except segno.DataOverflowError:
        return None

    def runs() -> Iterator[tuple[int, int, int]]:
        for y, row in enumerate(matrix, QUIET_MODULES):
            x = QUIET_MODULES
            for is_dark, modules in groupby(row):
                width = len(list(modules))
                if is_dark:
                    yield x, y, width
                x += width

    return QrCode(len(matrix) + 2 * QUIET_MODULES, list(runs()))
