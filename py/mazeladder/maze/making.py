"""From settings to a finished maze, and from a maze to its solution."""

from mazeladder.chance import Chance
from mazeladder.graph.search import breadth_first
from mazeladder.jobs import Job, finish, in_slices, run_in_slices
from mazeladder.limits import LONGEST_WALKED_CORRIDOR
from mazeladder.maze.generators import ALGORITHMS, Algorithm
from mazeladder.maze.generators.braid import braid
from mazeladder.maze.maze import Maze
from mazeladder.maze.measures import distances
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.shapes.masks import apply_mask
from mazeladder.maze.walk_length import check_walkable, moves_to_cross, needs_a_walk
from mazeladder.messages import tr


def build_maze(settings: MazeSettings) -> Job[Maze]:
    """The one maze that these settings name."""
    if settings.imported:
        return (yield from settings.imported.build())
    maze = yield from _lay_out(settings)
    algorithm, chance = ALGORITHMS[settings.algo], Chance(settings.seed)
    cells = len(maze.grid.cells)
    if algorithm.crossings and not needs_a_walk(maze.grid):
        algorithm = ALGORITHMS["kruskal"]
    _check_walkable(maze, settings, algorithm)
    expected = round(algorithm.steps_a_cell * cells)
    yield from run_in_slices(algorithm.steps(maze, chance), tr("Making the maze"), expected)
    if settings.braid:
        yield from in_slices(braid(maze, chance, settings.braid), tr("Making loops"), cells)
    if settings.ends == "farthest":
        yield from _move_ends_apart(maze)
    return maze


def walled_maze(settings: MazeSettings) -> Maze:
    """The maze before any wall has fallen."""
    maze = finish(_lay_out(settings))
    _check_walkable(maze, settings, ALGORITHMS[settings.algo])
    return maze


def steps_to_make(settings: MazeSettings) -> Job[float]:
    """Roughly how many steps the algorithm will take."""
    algorithm, walk = ALGORITHMS[settings.algo], 0.0
    if algorithm.crossings:
        grid = (yield from _lay_out(settings)).grid
        walk = algorithm.crossings * moves_to_cross(grid) if needs_a_walk(grid) else 0
    return max(walk, algorithm.steps_a_cell * settings.cell_count)


def solve_maze(maze: Maze) -> Job[list[int] | None]:
    """The cells of a shortest way from the start to the end."""
    search = breadth_first(maze.start, maze.end, maze.neighbors)
    return in_slices(search, tr("Finding the way"), 3 * len(maze.grid.cells))


def _lay_out(settings: MazeSettings) -> Job[Maze]:
    grid = yield from SHAPES[settings.shape].make_grid(settings.columns, settings.rows)
    if settings.mask:
        grid = yield from apply_mask(grid, settings.mask)
    maze = Maze(grid)
    if settings.ends == "centre":
        geometry = grid.geometry

        def from_the_middle(cell: int) -> float:
            x, y = geometry.centre(cell)
            x, y = x - geometry.width / 2, y - geometry.height / 2
            return round(x * x + y * y, 2)

        maze.end = min((cell for cell in grid.cells if cell != maze.start), key=from_the_middle)
    return maze


def _check_walkable(maze: Maze, settings: MazeSettings, algorithm: Algorithm) -> None:
    # Without a mask, the limit on a side keeps a walk short enough.
    if algorithm.crossings and settings.mask and len(maze.grid.cells) > LONGEST_WALKED_CORRIDOR:
        check_walkable(maze.grid, algorithm.label)


def _move_ends_apart(maze: Maze) -> Job[None]:
    """Go as far as possible, twice. With no loops, that finds the longest way that there is."""
    ends = [maze.start]
    for _ in range(2):
        steps = yield from distances(maze, ends[-1])
        ends.append(steps.index(max(steps)))
    maze.start, maze.end = sorted(ends[1:])
