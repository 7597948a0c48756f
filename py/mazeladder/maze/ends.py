"""Where a maze starts and finishes."""

from mazeladder.errors import InputError
from mazeladder.jobs import Job
from mazeladder.maze.distances import distances
from mazeladder.maze.maze import Maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.messages import tr


def place_ends(maze: Maze, settings: MazeSettings) -> None:
    """Ends that do not depend on the walls. If one is put on the other, they change places."""
    if settings.ends == "centre" or settings.mask == "room":
        maze.end = _nearest_the_middle(maze)
    start, end, usual = settings.start, settings.end, (maze.start, maze.end)
    for field, cell in (("start", start), ("end", end)):
        if cell is not None and cell not in maze.grid.cells:
            raise InputError(tr("This maze has no cell {cell}.", cell=cell), field)
    if start is not None and start == end:
        raise InputError(tr("Start and Finish must be different cells."), "end")
    if start == maze.end or end == maze.start:
        maze.start, maze.end = maze.end, maze.start
    maze.start = maze.start if start is None else start
    maze.end = maze.end if end is None else end
    if (maze.start, maze.end) != usual:
        maze.given_doors = None


def move_ends_apart(maze: Maze, settings: MazeSettings) -> Job[None]:
    """Go as far as possible, twice. With no loops, that finds the longest way that there is."""

    def farthest_from(cell: int) -> Job[int]:
        steps = yield from distances(maze, cell)
        for crossing in maze.grid.crossings:
            steps[crossing.cell] = 0
        return steps.index(max(steps))

    if settings.start is None and settings.end is None:
        one = yield from farthest_from(maze.start)
        maze.start, maze.end = sorted((one, (yield from farthest_from(one))))
    elif settings.end is None:
        maze.end = yield from farthest_from(maze.start)
    elif settings.start is None:
        maze.start = yield from farthest_from(maze.end)


def _nearest_the_middle(maze: Maze) -> int:
    geometry = maze.grid.geometry

    def from_the_middle(cell: int) -> float:
        x, y = geometry.centre(cell)
        x, y = x - geometry.width / 2, y - geometry.height / 2
        return round(x * x + y * y, 2)

    return min((cell for cell in maze.grid.cells if cell != maze.start), key=from_the_middle)
