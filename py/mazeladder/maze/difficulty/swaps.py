"""Trying one passage in place of another. Only the loop that they share has to be scored again."""

from mazeladder.chance import Chance
from mazeladder.maze.difficulty.lures import NOTHING, TWIG, Lures
from mazeladder.maze.difficulty.rooted import RootedMaze
from mazeladder.maze.maze import Maze

_LONGEST_LOOP = 80


class Swaps:
    def __init__(self, maze: Maze, solution_percent: int) -> None:
        self.grid, self.tree = maze.grid, RootedMaze(maze)
        self.lures = Lures(maze, self.tree, solution_percent)
        self.over_and_under = {cell for each in self.grid.crossings for cell in each.cells}
        self.kept_open = {wall for each in self.grid.crossings for wall in each.walls}
        self.tallies = [NOTHING] * self.grid.places  # Only those of the solution's cells are true.
        for cell in self.grid.cells:
            if self.tree.weight[cell] >= self.tree.heavy:
                self.tallies[cell] = self.lures.tally(cell)
        self.total = list(map(sum, zip(*self.tallies, strict=True)))
        self.twig_cells = sum(self.tree.weight[cell] <= TWIG for cell in self.grid.cells)
        self.score = self.lures.score(self.total, self.twig_cells)

    def try_opening(self, wall: int, chance: Chance, least_gain: int) -> int | None:
        """Cut its loop at random. If the score gains enough, this gives the wall to build."""
        grid, tree, tallies = self.grid, self.tree, self.tallies
        weight, heavy = tree.weight, tree.heavy
        a, b = grid.first[wall], grid.second[wall]
        if not (loop := tree.loop_through(a, b, _LONGEST_LOOP)):
            return None
        ours, theirs, top = loop
        cut = chance.below(len(ours) + len(theirs))
        if cut >= len(ours):
            ours, theirs, b, cut = theirs, ours, a, cut - len(ours)
        moved, losers = ours[: cut + 1], ours[cut + 1 :]
        below, above = moved[-1], tree.parent[moved[-1]]
        if below in self.over_and_under and grid.wall_between(below, above) in self.kept_open:
            return None

        cells = [*ours, *theirs, top]
        old = [tallies[cell] for cell in cells if weight[cell] >= heavy]
        twig_cells = self.twig_cells - len([cell for cell in cells if weight[cell] <= TWIG])
        tree.rehang(moved, losers, theirs, b)
        new = {cell: self.lures.tally(cell) for cell in cells if weight[cell] >= heavy}
        twig_cells += len([cell for cell in cells if weight[cell] <= TWIG])
        total = self.total
        if old:
            columns = zip(
                total, zip(*old, strict=True), zip(*new.values(), strict=True), strict=True
            )
            total = [so_far - sum(lost) + sum(gained) for so_far, lost, gained in columns]
        score = self.lures.score(total, twig_cells)
        if score - self.score < least_gain:
            tree.rehang(moved[::-1], theirs, losers, above)
            return None
        self.total, self.twig_cells, self.score = total, twig_cells, score
        for cell, tally in new.items():
            tallies[cell] = tally
        return grid.wall_between(below, above)
