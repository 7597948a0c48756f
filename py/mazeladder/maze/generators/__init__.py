"""The table of algorithms that make mazes."""

from collections.abc import Callable
from typing import NamedTuple

from mazeladder.chance import Chance
from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.limits import MOST_WATCHED_CELLS
from mazeladder.maze.generators.kruskal import kruskal
from mazeladder.maze.generators.textbook import kruskal_early, smash
from mazeladder.maze.maze import Maze, Steps


class Algorithm(NamedTuple):
    label: str
    about: str
    function: Callable[..., Steps]
    uses_chambers: bool = False  # The function takes disjoint sets as well.
    perfect: bool = True  # It leaves exactly one way between any two cells.
    steps_a_cell: float = 2  # roughly, for the progress bar
    whole_squares_only: bool = False  # It needs every row and column of a square grid.
    most_cells: int = 1_000_000
    most_watched_cells: int = MOST_WATCHED_CELLS

    def steps(self, maze: Maze, chance: Chance, chambers: DisjointSets | None = None) -> Steps:
        """Start on a maze with every wall standing. A watcher may bring its own chambers."""
        if self.uses_chambers:
            return self.function(maze, chance, chambers or DisjointSets(maze.grid.places))
        return self.function(maze, chance)


ALGORITHMS = {
    "kruskal": Algorithm(
        "Kruskal",
        "Looks at every wall once, in random order, and removes it if it divides two chambers. "
        "Many short dead ends.",
        kruskal,
        uses_chambers=True,
    ),
    "kruskal-early": Algorithm(
        "Kruskal, stopped early",
        "Stops as soon as Start and Finish are joined. It makes no loops, but may leave sealed "
        "rooms that nobody can reach.",
        kruskal_early,
        uses_chambers=True,
        perfect=False,
    ),
    "smash": Algorithm(
        "Smash any wall",
        "Knocks down random walls, without asking, until Start and Finish are joined. It makes "
        "loops and leaves sealed rooms.",
        smash,
        uses_chambers=True,
        perfect=False,
    ),
}
