"""A perfect maze, hung up by its start, in which one passage can quickly be swapped for another."""

from mazeladder.maze.maze import Maze

Loop = tuple[list[int], list[int], int]  # two chains of cells going up, and where they meet


class RootedMaze:
    """A cell's parent is its neighbour on the way back to the start."""

    def __init__(self, maze: Maze) -> None:
        places = maze.grid.places
        self.parent = [-1] * places
        order = [maze.start]
        for cell in order:
            for neighbor in maze.neighbors(cell):
                if neighbor != self.parent[cell]:
                    self.parent[neighbor] = cell
                    order.append(neighbor)
        # A cell weighs 1, plus all that hangs from it. The end outweighs the whole maze, so the
        # solution is exactly the heavy cells.
        self.weight = [1] * places
        self.heavy = self.weight[maze.end] = places + 1
        for cell in order[:0:-1]:
            self.weight[self.parent[cell]] += self.weight[cell]

    def loop_through(self, a: int, b: int, longest: int) -> Loop | None:
        """The loop that a passage from a to b would make, unless it is too long."""
        parent, weight = self.parent, self.weight
        from_a, from_b = [], []
        for _ in range(longest):
            if weight[a] < weight[b]:  # The lighter one cannot be above the other.
                from_a.append(a)
                a = parent[a]
            elif a != b:
                from_b.append(b)
                b = parent[b]
            else:
                return from_a, from_b, a
        return None

    def rehang(self, moved: list[int], losers: list[int], gainers: list[int], hook: int) -> None:
        """Cut above the last cell of a chain, and hang the chain from `hook` by its first."""
        parent, weight = self.parent, self.weight
        load = left = weight[moved[-1]]
        for cell in losers:
            weight[cell] -= load
        for cell in gainers:
            weight[cell] += load
        for cell in moved:
            parent[cell], hook = hook, cell
            weight[cell], left = left, load - weight[cell]
