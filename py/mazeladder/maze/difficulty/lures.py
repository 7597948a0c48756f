"""How far a maze misleads a mix of model solvers. Only whole numbers, so that machines agree."""

from functools import cache
from math import isqrt

from mazeladder.jobs import finish
from mazeladder.maze.difficulty.rooted import RootedMaze
from mazeladder.maze.distances import distances
from mazeladder.maze.maze import Maze

TWIG = 3  # A dead end of this many cells is seen at a glance, and fools nobody.
_REAL_FORK = 5  # cells in its wrong turn
# Each model's votes. The last tosses a coin.
_AS_THE_CROW_FLIES, _BY_STEPS, _STRAIGHT_ON, _AT_RANDOM = 4, 2, 1, 1
_CERTAIN = 2 * (_AS_THE_CROW_FLIES + _BY_STEPS + _STRAIGHT_ON + _AT_RANDOM)

# For a cell: the cells wasted from the start, those from the end, real forks, and solution cells.
Tally = tuple[int, int, int, int]
NOTHING = (0, 0, 0, 0)


class Lures:
    def __init__(self, maze: Maze, tree: RootedMaze, solution_percent: int) -> None:
        grid = maze.grid
        self.tree, self.start, self.end = tree, maze.start, maze.end
        self.xs, self.ys = ([round(16 * z) for z in grid.geometry.centres[at::2]] for at in (0, 1))
        self.touching = {cell: [other for _, other in grid.sides(cell)] for cell in grid.cells}
        field = Maze(grid)
        field.remove_all()
        self.steps_to = {end: finish(distances(field, end)) for end in (maze.start, maze.end)}
        self.votes = cache(self._count_votes)
        cells = len(grid.cells)
        self.forks_wanted = 6 * isqrt(cells) // 5
        detour = self.steps_to[maze.end][maze.start] * (100 + 2 * solution_percent)
        self.length_wanted = max(cells * solution_percent, detour) // 100
        so_far = sum(weight >= tree.heavy for weight in tree.weight)
        self.length_wanted = max(self.length_wanted, so_far)
        self.deepest = 2 * isqrt(cells)  # One huge wrong turn is too easily missed.

    def tally(self, cell: int) -> Tally:
        """What one cell of the solution adds."""
        parent, weight, heavy = self.tree.parent, self.tree.weight, self.tree.heavy
        before, after, wrong_turns = parent[cell], -1, []
        for other in self.touching[cell]:
            if parent[other] == cell:
                if weight[other] >= heavy:
                    after = other
                elif weight[other] > TWIG:
                    wrong_turns.append(other)
        onwards = backwards = forks = 0
        for wrong in wrong_turns:
            waste = min(weight[wrong], self.deepest) - TWIG
            onwards += waste * self.votes(cell, before, after, wrong, self.end)
            backwards += waste * self.votes(cell, after, before, wrong, self.start)
            forks |= weight[wrong] >= _REAL_FORK
        return onwards, backwards, forks, 1

    def score(self, total: list[int], twig_cells: int) -> int:
        """Higher is trickier. A long solution with no choices is only tiring, so length is held."""
        onwards, backwards, forks, length = total
        wasted = onwards + backwards + 2 * min(onwards, backwards)
        off_length = abs(length - self.length_wanted)
        return wasted + _CERTAIN * (
            28 * min(forks, self.forks_wanted) - 4 * off_length - 3 * twig_cells
        )

    def _count_votes(self, cell: int, came_from: int, right: int, wrong: int, goal: int) -> int:
        """Two for a model that would take the wrong turn first, and one if it cannot choose."""
        if right < 0:
            return 0  # They have arrived.
        xs, ys, steps = self.xs, self.ys, self.steps_to[goal]
        behind = came_from if came_from >= 0 else cell

        def apart(a: int, b: int) -> int:
            return (xs[a] - xs[b]) ** 2 + (ys[a] - ys[b]) ** 2

        def for_wrong(right_cost: int, wrong_cost: int) -> int:
            return (wrong_cost < right_cost) + (wrong_cost <= right_cost)

        return (
            _AS_THE_CROW_FLIES * for_wrong(apart(right, goal), apart(wrong, goal))
            + _BY_STEPS * for_wrong(steps[right], steps[wrong])
            + _STRAIGHT_ON * for_wrong(-apart(right, behind), -apart(wrong, behind))
            + _AT_RANDOM
        )
