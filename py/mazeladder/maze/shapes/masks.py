"""A mask says which cells a maze keeps: a built-in outline, or a bitmap stretched over the grid."""

from __future__ import annotations

from array import array
from collections import deque
from collections.abc import Generator
from functools import lru_cache

from mazeladder.errors import InputError, quoted
from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.jobs import Job, in_slices
from mazeladder.limits import FEWEST_CELLS
from mazeladder.maze.bitmap import Bitmap
from mazeladder.maze.grid import Grid
from mazeladder.maze.shapes.fitted_outlines import FITTED
from mazeladder.maze.shapes.masked import masked_grid
from mazeladder.maze.shapes.outlines import OUTLINES
from mazeladder.messages import listed, plural, tr

Mask = str | Bitmap


@lru_cache(maxsize=2)  # The mazes of a print job share one mask, which may unpack to a megabyte.
def read_mask(text: str, field: str = "mask") -> Mask | None:
    if not text:
        return None
    if text[0].isdigit():
        return Bitmap.unpack(text, field)
    if text.lower() not in OUTLINES:
        raise InputError(
            tr(
                "There is no mask called {text}. Choose from: {choices}. A name or a picture "
                "of your own is made in the page, and its link carries it.",
                text=quoted(text),
                choices=listed(OUTLINES),
            ),
            field,
        )
    return text.lower()


def write_mask(mask: Mask) -> str:
    return mask if isinstance(mask, str) else mask.pack()


def covers(mask: Mask, x: float, y: float) -> bool:
    """Is this point in the mask? `x` and `y` are at least 0, and below 1."""
    if isinstance(mask, str):
        return OUTLINES[mask].covers(2 * x - 1, 2 * y - 1)
    return bool(mask.bits[int(y * mask.rows) * mask.columns + int(x * mask.columns)])


def sampled(mask: Mask, columns: int, rows: int) -> bytes:
    """A 0 or a 1 for each pixel, row by row."""
    return bytes(
        covers(mask, (column + 0.5) / columns, (row + 0.5) / rows)
        for row in range(rows)
        for column in range(columns)
    )


def sides_of(mask: Mask | None) -> tuple[int, int]:
    """Its proportions. An outline is square."""
    return (mask.columns, mask.rows) if isinstance(mask, Bitmap) else (1, 1)


def apply_mask(whole: Grid, mask: Mask) -> Job[Grid]:
    """The cells that the mask covers, with corridors between separate pieces."""
    keep = yield from in_slices(_cover(whole, mask), tr("Cutting out the shape"), whole.places)
    if keep.count(True) < FEWEST_CELLS:
        raise InputError(
            plural(
                "This outline leaves fewer than {count} cell. Make it or the maze bigger.",
                "This outline leaves fewer than {count} cells. Make it or the maze bigger.",
                FEWEST_CELLS,
            ),
            "mask",
        )
    yield from join_pieces(whole, keep)
    return (yield from masked_grid(whole, keep))


def join_pieces(whole: Grid, keep: bytearray) -> Job[None]:
    """Adds corridors to `keep`. Where several would do, it takes the highest."""
    expected = 2 * (whole.places + whole.wall_count)
    return in_slices(_join_pieces(whole, keep), tr("Joining the pieces"), expected)


def _cover(grid: Grid, mask: Mask) -> Generator[None, None, bytearray]:
    geometry, keep = grid.geometry, bytearray()
    fitted = FITTED.get((grid.shape, mask))
    keeps = fitted and fitted(grid)
    for cell in grid.cells:
        if keeps:
            keep.append(keeps(cell))
        elif geometry.is_round:
            x, y = geometry.centre(cell)
            keep.append(covers(mask, x / geometry.width, y / geometry.height))
        else:
            row, column = divmod(cell, grid.columns)
            keep.append(covers(mask, (column + 0.5) / grid.columns, (row + 0.5) / grid.rows))
        yield
    return keep


def _join_pieces(grid: Grid, keep: bytearray) -> Generator[None, None, None]:
    """Every piece grows outwards at once. Where two first meet, their trails are kept."""
    pieces = DisjointSets(grid.places)

    for a, b in zip(grid.first, grid.second, strict=True):
        if keep[a] and keep[b]:
            pieces.union(a, b)
        yield
    came_from = array("i", [cell if kept else -1 for cell, kept in enumerate(keep)])
    queue = deque(cell for cell in grid.cells if keep[cell])
    while queue:
        cell = queue.popleft()
        for _, behind in grid.sides(cell):
            if came_from[behind] < 0:
                came_from[behind] = cell
                pieces.union(cell, behind)
                queue.append(behind)
            elif pieces.union(cell, behind):
                for step in (cell, behind):
                    while not keep[step]:
                        keep[step], step = True, came_from[step]
        yield
