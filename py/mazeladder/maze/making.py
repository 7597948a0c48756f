"""From settings to a finished maze, and from a maze to its solution."""

from mazeladder.chance import Chance
from mazeladder.graph.search import breadth_first
from mazeladder.jobs import Job, finish, in_slices, run_in_slices
from mazeladder.limits import LONGEST_WALKED_CORRIDOR
from mazeladder.maze.ends import move_ends_apart, place_ends
from mazeladder.maze.generators import ALGORITHMS, Algorithm
from mazeladder.maze.generators.braid import braid
from mazeladder.maze.generators.rework import TRICKINESS, rework
from mazeladder.maze.generators.weave import weave_in
from mazeladder.maze.maze import Maze
from mazeladder.maze.settings import DEFAULT_ALGORITHM, MazeSettings
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.shapes.masks import apply_mask
from mazeladder.maze.shapes.picture import place_picture
from mazeladder.maze.shapes.two_by_two import Blocks
from mazeladder.maze.shapes.woven import woven_grid
from mazeladder.maze.walk_length import check_walkable, moves_to_cross, needs_a_walk
from mazeladder.messages import tr

_TRIES_A_SLICE = 1_000


def build_maze(settings: MazeSettings) -> Job[Maze]:
    """The one maze that these settings name."""
    if settings.imported:
        maze = yield from settings.imported.build()
        place_ends(maze, settings)
        return maze
    maze = yield from _lay_out(settings)
    algorithm, chance = chosen_algorithm(maze, settings), Chance(settings.seed)
    cells, is_farthest = len(maze.grid.cells), settings.ends == "farthest"
    _check_walkable(maze, settings, algorithm)
    if algorithm.unwatched:
        yield from algorithm.unwatched(maze, chance)
    else:
        expected = round(algorithm.steps_a_cell * cells)
        yield from run_in_slices(algorithm.steps(maze, chance), tr("Making the maze"), expected)
    if settings.weaves_afterwards:
        yield from in_slices(weave_in(maze, chance), tr("Placing bridges"), cells)
    if settings.tricky:
        if is_farthest:  # It is reworked for its ends, so they cannot move afterwards.
            yield from move_ends_apart(maze, settings)
        how = TRICKINESS[settings.tricky]
        steps, tries = rework(maze, chance, how), how.tries_a_cell * cells
        yield from run_in_slices(steps, tr("Making it tricky"), tries, _TRIES_A_SLICE)
    if settings.braid:
        yield from in_slices(braid(maze, chance, settings.braid), tr("Making loops"), cells)
    if is_farthest and not settings.tricky:
        yield from move_ends_apart(maze, settings)
    return maze


def chosen_algorithm(maze: Maze, settings: MazeSettings) -> Algorithm:
    """A grid with only one possible maze needs no slow walk."""
    if settings.algorithm.walks_across and not needs_a_walk(maze.grid):
        return ALGORITHMS[DEFAULT_ALGORITHM]
    return settings.algorithm


def walled_maze(settings: MazeSettings) -> Maze:
    """The maze before any wall has fallen."""
    maze = finish(_lay_out(settings))
    _check_walkable(maze, settings, settings.algorithm)
    return maze


def steps_to_make(settings: MazeSettings) -> Job[float]:
    """Roughly how many steps the algorithm will take."""
    algorithm, walk = settings.algorithm, 0.0
    if algorithm.walks_across:
        grid = (yield from _lay_out(settings)).grid
        walk = algorithm.walks_across * moves_to_cross(grid) if needs_a_walk(grid) else 0
    return max(walk, algorithm.steps_a_cell * settings.cell_count)


def solve_maze(maze: Maze) -> Job[list[int] | None]:
    """The cells of a shortest way from the start to the end."""
    search = breadth_first(maze.start, maze.end, maze.neighbors)
    return in_slices(search, tr("Finding the way"), 3 * len(maze.grid.cells))


def _lay_out(settings: MazeSettings) -> Job[Maze]:
    grid = yield from SHAPES[settings.shape].make_grid(settings.columns, settings.rows)
    if settings.mask:
        grid = yield from apply_mask(grid, settings.mask)
    maze, chance = Maze(grid), Chance(f"layout {settings.seed}")
    place_ends(maze, settings)
    if settings.weave:
        maze = Maze((yield from woven_grid(grid, chance, settings.weave, (maze.start, maze.end))))
        place_ends(maze, settings)
    if settings.reveal:
        blocks = Blocks(grid)
        maze.picture = yield from place_picture(settings.reveal, blocks, chance)
        maze.start, maze.end = blocks.ends(maze.picture.spine)
    return maze


def _check_walkable(maze: Maze, settings: MazeSettings, algorithm: Algorithm) -> None:
    # Without a mask, the limit on a side keeps a walk short enough.
    if algorithm.walks_across and settings.mask and len(maze.grid.cells) > LONGEST_WALKED_CORRIDOR:
        check_walkable(maze.grid, algorithm.label)
