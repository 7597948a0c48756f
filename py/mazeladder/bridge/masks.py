"""The mask editor's calls."""

from mazeladder.bridge.calls import call
from mazeladder.buffers import Bytes
from mazeladder.maze.bitmap import Bitmap
from mazeladder.maze.shapes.masks import read_mask, sampled


@call
def pack(columns: int, rows: int, bits: list[int]) -> str:
    """Painted cells, as the value of the field `mask`."""
    return Bitmap(columns, rows, bytes(bits)).pack()


@call
def cells(mask: str, columns: int, rows: int) -> Bytes:
    """The value of the field `mask`, as cells to paint on."""
    shape = read_mask(mask)
    return sampled(shape, columns, rows) if shape else bytes([True]) * (columns * rows)
