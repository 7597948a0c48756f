"""For the algorithms that grow a maze outwards from one cell."""

from mazeladder.maze.maze import Maze


class Tree:
    """The cells that are in the maze so far. There is exactly one way between any two of them."""

    def __init__(self, maze: Maze, first: int) -> None:
        self.maze = maze
        self._holds = bytearray(maze.grid.places)  # A set of a million cells would be too large.
        self._holds[first] = True
        self.cells_left = len(maze.grid.cells) - 1

    def __contains__(self, cell: int) -> bool:
        return self._holds[cell] == 1

    def ways_out(self, cell: int) -> list[tuple[int, int]]:
        """The neighbours that are not yet in the tree, each after the wall that leads to it."""
        holds = self._holds
        return [(wall, behind) for wall, behind in self.maze.grid.sides(cell) if not holds[behind]]

    def ways_in(self, cell: int) -> list[int]:
        """The walls between a cell and the tree."""
        holds = self._holds
        return [wall for wall, behind in self.maze.grid.sides(cell) if holds[behind]]

    def grow(self, wall: int, cell: int) -> None:
        """Remove a wall, and so bring a new cell into the tree."""
        self.maze.remove(wall)
        self._holds[cell] = True
        self.cells_left -= 1
