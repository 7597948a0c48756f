"""A change of shape, size or mask that keeps the maze's proportions.

A link stretches its mask over the whole grid, so it is the grid that has to fit the mask.
"""

from math import ceil, hypot, sqrt
from typing import NamedTuple

from mazeladder.errors import InputError
from mazeladder.limits import MOST_SQUARE_CELLS
from mazeladder.maze.bitmap import Bitmap
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.shapes.masks import Mask, sides_of
from mazeladder.messages import tr


class Frame(NamedTuple):
    shape: str
    columns: int
    rows: int
    mask: Mask | None

    @property
    def size(self) -> str:
        return str(self.rows) if SHAPES[self.shape].has_rings else f"{self.columns}x{self.rows}"

    @property
    def extent(self) -> tuple[float, float]:
        """Its width and height, in rows."""
        shape = SHAPES[self.shape]
        if shape.has_rings:
            return 2 * self.rows, 2 * self.rows
        return self.columns * shape.cell_aspect, self.rows


def frame_of(shape: str, width: float, height: float, mask: Mask | None) -> Frame:
    if SHAPES[shape].has_rings:
        rings = max(2, round(sqrt(width * height) / 2))
        return Frame(shape, rings, rings, mask)
    columns = max(SHAPES[shape].fewest_columns, round(width / SHAPES[shape].cell_aspect))
    return Frame(shape, columns, max(1, round(height)), mask)


def frame_of_area(shape: str, area: float, mask: Mask | None) -> Frame:
    across, down = sides_of(mask)
    scale = sqrt(area / (across * down))
    return frame_of(shape, scale * across, scale * down, mask)


def with_shape(frame: Frame, shape: str) -> Frame:
    """The mask's strokes stay about as many corridors wide."""
    if not frame.mask:
        return frame_of(shape, *frame.extent, None)
    scale, mask = frame.extent[1] / sides_of(frame.mask)[1], frame.mask
    if isinstance(mask, Bitmap) and SHAPES[frame.shape].has_rings:
        mask = _cropped(mask)
    return _scaled(shape, mask, scale)


def with_mask(frame: Frame, mask: Mask) -> Frame:
    """Painted cells each become a cell. A built-in outline takes the room that the maze had."""
    if isinstance(mask, Bitmap):
        return _scaled(frame.shape, mask, 1)
    width, height = frame.extent
    return frame_of_area(frame.shape, width * height, mask)


def with_size(frame: Frame, columns: int, rows: int) -> Frame:
    """With a mask, the side that was not changed follows the one that was."""
    asked = frame._replace(columns=columns, rows=rows)
    if not frame.mask or SHAPES[frame.shape].has_rings or asked == frame:
        return asked
    changed = columns != frame.columns, rows != frame.rows
    sides = zip(asked.extent, sides_of(frame.mask), changed, strict=True)
    scale = min(length / side for length, side, is_changed in sides if is_changed)
    return _scaled(frame.shape, frame.mask, scale)


def _scaled(shape: str, mask: Mask, scale: float) -> Frame:
    if isinstance(mask, Bitmap) and SHAPES[shape].has_rings:
        mask = _inside_a_circle(_cropped(mask))
    across, down = sides_of(mask)
    return frame_of(shape, scale * across, scale * down, mask)


def _lines(mask: Bitmap) -> list[bytes]:
    return [mask.bits[at : at + mask.columns] for at in range(0, len(mask.bits), mask.columns)]


def _cropped(mask: Bitmap) -> Bitmap:
    if 1 not in mask.bits:
        return mask
    top, bottom = mask.bits.index(1) // mask.columns, mask.bits.rindex(1) // mask.columns
    lines = _lines(mask)[top : bottom + 1]
    left = min(line.index(1) for line in lines if 1 in line)
    right = max(line.rfind(1) for line in lines) + 1
    return Bitmap(right - left, len(lines), b"".join(line[left:right] for line in lines))


def _inside_a_circle(mask: Bitmap) -> Bitmap:
    """The same cells, in the middle of a square whose circle holds them all."""
    columns, rows, _ = mask
    reaches = (
        hypot(x + 0.5 - columns / 2, y + 0.5 - rows / 2)
        for y, line in enumerate(_lines(mask))
        for x in (line.find(1), line.rfind(1))
        if x >= 0
    )
    side = max(2 * ceil(max(reaches, default=1)), columns, rows)
    if side * side > MOST_SQUARE_CELLS:
        raise InputError(tr("This outline is too big to go in a circle."), "mask")
    lines = b"".join(line.center(side, b"\0") for line in _lines(mask))
    above = bytes((side - rows) // 2 * side)
    return Bitmap(side, side, (above + lines).ljust(side * side, b"\0"))
