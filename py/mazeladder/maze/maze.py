"""A maze is a grid, one flag a wall, and two ends."""

from collections.abc import Generator
from hashlib import sha256
from typing import NamedTuple

from mazeladder.maze.grid import Grid

# A generator yields what it has just done, and then to what: most often one wall or cell.
Steps = Generator[tuple[str, *tuple[object, ...]], None, None]

# No vowels and no look-alikes. Digits part the letters, so a code cannot spell anything.
_DIGITS, _LETTERS = "23456789", "CDFHJKMNPQRTVWX"


class Picture(NamedTuple):
    """Blocks of two cells by two, numbered row by row."""

    blocks: bytearray  # a 1 for each that is in it
    spine: list[int]  # a way through them, from one side of the maze to the other


class Maze:
    """A new maze has every wall standing."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.standing = bytearray([True]) * grid.wall_count
        self.start, self.end = grid.ends
        self.solid = False  # True if the places that are not cells are solid wall.
        self.given_doors: tuple[int | None, int | None] | None = None  # by a file
        self.picture: Picture | None = None  # that the solution draws

    def remove(self, wall: int) -> None:
        """Open a passage."""
        self.standing[wall] = False

    def build(self, wall: int) -> None:
        """Shut a passage."""
        self.standing[wall] = True

    def remove_all(self) -> None:
        """Leave only the outer wall."""
        self.standing[:] = bytes(self.grid.wall_count)

    def neighbors(self, cell: int) -> list[int]:
        """The cells one step away, with no wall between."""
        standing = self.standing
        return [behind for wall, behind in self.grid.sides(cell) if not standing[wall]]

    def doors(self) -> tuple[int | None, int | None]:
        """The pieces of outer wall left open: highest at the start, lowest at the end."""
        if self.given_doors:
            return self.given_doors
        geometry = self.grid.geometry

        def is_on_the_edge(piece: int) -> bool:
            x, y = geometry.rim_middle(piece)
            return x in (0, geometry.width) or y in (0, geometry.height)

        def from_top_to_bottom(cell: int) -> list[int]:
            pieces = [piece for piece, inside in enumerate(geometry.rim_cells) if inside == cell]
            if self.solid:  # A door must lead outside, not into a block.
                pieces = list(filter(is_on_the_edge, pieces))
            return sorted(pieces, key=lambda piece: geometry.rim_middle(piece)[::-1])

        ways_in, ways_out = from_top_to_bottom(self.start), from_top_to_bottom(self.end)
        return (ways_in[0] if ways_in else None, ways_out[-1] if ways_out else None)

    def code(self) -> str:
        """Six characters that tell this maze from others, to match a sheet with its key."""
        grid = self.grid
        name = f"{grid.shape} {grid.columns} {grid.rows} {len(grid.cells)} {self.start} {self.end}"
        if len(grid.cells) < grid.places:
            name += " " + ",".join(map(str, grid.cells))
        name += "".join(f" {crossing.tunnel_ends}" for crossing in grid.crossings)
        number = int.from_bytes(sha256(name.encode() + self.standing).digest(), "big")
        code = ""
        for alphabet in (_DIGITS, _LETTERS, _LETTERS) * 2:
            number, index = divmod(number, len(alphabet))
            code += alphabet[index]
        return code
