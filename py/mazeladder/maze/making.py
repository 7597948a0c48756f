"""From settings to a finished maze, and from a maze to its solution."""

from mazeladder.chance import Chance
from mazeladder.graph.search import breadth_first
from mazeladder.jobs import Job, in_slices
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.maze import Maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.shapes import SHAPES


def walled_maze(settings: MazeSettings) -> Maze:
    """The maze before any wall has fallen."""
    return Maze(SHAPES[settings.shape].make_grid(settings.columns, settings.rows))


def build_maze(settings: MazeSettings) -> Job[Maze]:
    """The one maze that these settings name."""
    maze = walled_maze(settings)
    algorithm = ALGORITHMS[settings.algo]
    steps = algorithm.steps(maze, Chance(settings.seed))
    expected = round(algorithm.steps_a_cell * len(maze.grid.cells))
    yield from in_slices(steps, "Making the maze", expected)
    return maze


def solve_maze(maze: Maze) -> Job[list[int] | None]:
    """The cells of a shortest way from the start to the end."""
    search = breadth_first(maze.start, maze.end, maze.neighbors)
    return in_slices(search, "Finding the way", 2 * len(maze.grid.cells))
