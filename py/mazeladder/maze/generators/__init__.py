"""The table of algorithms that make mazes."""

from collections.abc import Callable
from typing import NamedTuple

from mazeladder.chance import Chance
from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.jobs import Job
from mazeladder.limits import MOST_SQUARE_CELLS, MOST_WATCHED_CELLS
from mazeladder.maze.generators.aldous_broder import aldous_broder
from mazeladder.maze.generators.backtracker import backtracker
from mazeladder.maze.generators.binary_tree import binary_tree
from mazeladder.maze.generators.division import division, split
from mazeladder.maze.generators.eller import eller, join_along, lead_down
from mazeladder.maze.generators.growing_tree import growing_tree
from mazeladder.maze.generators.hidden_picture import hang_decoys, hide_picture, splice_rings
from mazeladder.maze.generators.hunt_and_kill import hunt_and_kill
from mazeladder.maze.generators.kruskal import kruskal
from mazeladder.maze.generators.prim import prim
from mazeladder.maze.generators.quick_kruskal import quick_kruskal
from mazeladder.maze.generators.short_cuts import kruskal_early, smash
from mazeladder.maze.generators.sidewinder import sidewinder
from mazeladder.maze.generators.weave import lay_crossings, woven_kruskal
from mazeladder.maze.generators.wilson import wilson
from mazeladder.maze.maze import Maze, Steps
from mazeladder.messages import Lazy


class Algorithm(NamedTuple):
    label: Lazy
    about: Lazy
    function: Callable[..., Steps]
    helpers: tuple[Callable[..., object], ...] = ()  # shown under it, beside the timeline
    uses_chambers: bool = False  # The function takes disjoint sets as well.
    perfect: bool = True  # It leaves exactly one way between any two cells.
    steps_a_cell: float = 2  # roughly, for the progress bar
    whole_squares_only: bool = False  # It needs every row and column of a square grid.
    walks_across: int = 0  # how often a random walk crosses the whole grid, roughly
    most_cells: int = MOST_SQUARE_CELLS
    most_watched_cells: int = MOST_WATCHED_CELLS
    unwatched: Callable[[Maze, Chance], Job[None]] | None = None  # the same maze, with no steps

    def suits_grid(self, shape: str, is_masked: bool) -> bool:
        return not self.whole_squares_only or (shape == "square" and not is_masked)

    def suits_ends(self, ends: str) -> bool:
        """The short cuts stop when the ends are joined, so they must know them first."""
        return self.perfect or ends != "farthest"

    @property
    def can_weave(self) -> bool:
        return self.perfect and not self.whole_squares_only

    def steps(self, maze: Maze, chance: Chance, chambers: DisjointSets | None = None) -> Steps:
        """Start on a maze with every wall standing. A watcher may bring its own chambers."""
        if self.uses_chambers:
            return self.function(maze, chance, chambers or DisjointSets(maze.grid.places))
        return self.function(maze, chance)


ALGORITHMS = {
    "kruskal": Algorithm(
        Lazy("Kruskal"),
        Lazy(
            "Looks at every wall once, in random order, and removes it if it divides two "
            "chambers. Many short dead ends."
        ),
        kruskal,
        uses_chambers=True,
        unwatched=quick_kruskal,
    ),
    "backtracker": Algorithm(
        Lazy("Backtracker"),
        Lazy(
            "Digs on until it is stuck, then goes back to the last cell with a choice. Long, "
            "winding passages and few dead ends."
        ),
        backtracker,
    ),
    "prim": Algorithm(
        Lazy("Prim"),
        Lazy(
            "Grows outwards from one cell, adding any cell that touches the maze. Very many short "
            "dead ends, and a fairly straight way through."
        ),
        prim,
        steps_a_cell=1,
    ),
    "wilson": Algorithm(
        Lazy("Wilson"),
        Lazy(
            "Walks at random until it meets the maze, rubs out its loops, and digs what is left. "
            "Every possible maze is equally likely. Slow to start, quick to finish."
        ),
        wilson,
        steps_a_cell=10,
        walks_across=1,
    ),
    "aldous-broder": Algorithm(
        Lazy("Aldous-Broder"),
        Lazy(
            "Wanders at random, and digs whenever it steps into a new cell. Every possible maze "
            "is equally likely. Quick to start, very slow to finish."
        ),
        aldous_broder,
        steps_a_cell=70,
        walks_across=3,
        most_cells=40_000,
        most_watched_cells=2_500,
    ),
    "hunt-and-kill": Algorithm(
        Lazy("Hunt and kill"),
        Lazy(
            "Digs on until it is stuck, then hunts for the first unused cell beside the maze. "
            "Long passages and the fewest dead ends."
        ),
        hunt_and_kill,
        steps_a_cell=1.1,
    ),
    "growing-tree": Algorithm(
        Lazy("Growing tree"),
        Lazy(
            "Tosses a coin: dig from the newest cell, or from any cell that is still growing. A "
            "mix of winding passages and short dead ends."
        ),
        growing_tree,
        steps_a_cell=4,
    ),
    "eller": Algorithm(
        Lazy("Eller"),
        Lazy(
            "Finishes one row at a time, and remembers only that row. Short dead ends, and long "
            "passages along the bottom."
        ),
        eller,
        helpers=(join_along, lead_down),
        steps_a_cell=1.7,
        whole_squares_only=True,
    ),
    "sidewinder": Algorithm(
        Lazy("Sidewinder"),
        Lazy(
            "Digs runs along each row, and gives each run one way up. The top row is one "
            "corridor, and the maze is easy from the bottom."
        ),
        sidewinder,
        steps_a_cell=1,
        whole_squares_only=True,
    ),
    "binary-tree": Algorithm(
        Lazy("Binary tree"),
        Lazy(
            "Opens every cell either upwards or to the right. Corridors along the top and the "
            "right, and a slant that makes it easy."
        ),
        binary_tree,
        steps_a_cell=1,
        whole_squares_only=True,
    ),
    "division": Algorithm(
        Lazy("Division"),
        Lazy(
            "Starts with one empty room, and keeps splitting rooms with walls that have one gap. "
            "Long, straight walls, and boxes inside boxes."
        ),
        division,
        helpers=(split,),
        steps_a_cell=1.7,
        whole_squares_only=True,
    ),
    "kruskal-early": Algorithm(
        Lazy("Kruskal, stopped early"),
        Lazy(
            "Stops as soon as Start and Finish are joined. It makes no loops, but may leave "
            "sealed rooms that nobody can reach."
        ),
        kruskal_early,
        uses_chambers=True,
        perfect=False,
    ),
    "smash": Algorithm(
        Lazy("Smash any wall"),
        Lazy(
            "Knocks down random walls, without asking, until Start and Finish are joined. It "
            "makes loops and leaves sealed rooms."
        ),
        smash,
        uses_chambers=True,
        perfect=False,
    ),
}

# These are chosen by other settings, and not by name.
WOVEN_KRUSKAL = ALGORITHMS["kruskal"]._replace(
    about=Lazy(
        "Lays the crossings first, and tells the sets what each one joins. The rest is plain "
        "Kruskal, which never knows that they are there."
    ),
    function=woven_kruskal,
    helpers=(lay_crossings, kruskal),
    unwatched=None,
)
HIDDEN_PICTURE = Algorithm(
    Lazy("Hidden picture"),
    Lazy(
        "Starts with rings of four cells, and splices those of the picture into one long way. The "
        "others become wrong turns that look just the same."
    ),
    hide_picture,
    helpers=(splice_rings, hang_decoys),
    steps_a_cell=0.3,
)
