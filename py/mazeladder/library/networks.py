"""A maze as a networkx graph, whose edges are the passages."""

from collections.abc import Iterator
from operator import index
from typing import Any

from mazeladder.errors import InputError
from mazeladder.jobs import finish
from mazeladder.library.cells import cell_in, numbering, wall_at
from mazeladder.limits import FEWEST_CELLS
from mazeladder.local.request import Request
from mazeladder.maze.grid import Crossing, Grid
from mazeladder.maze.maze import Maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.shapes.masked import masked_grid
from mazeladder.maze.shapes.woven import WovenGrid
from mazeladder.messages import tr


def as_graph(maze: Maze, passages: list[tuple[int, int]]) -> Any:
    """Its attributes hold all else that `maze_in_graph` needs."""
    import networkx

    grid, geometry = maze.grid, maze.grid.geometry
    graph = networkx.Graph(shape=grid.shape, size=(grid.columns, grid.rows))
    graph.graph.update(start=maze.start, end=maze.end)
    graph.graph["crossings"] = [crossing.cell for crossing in grid.crossings]
    for cell in grid.cells:
        x, y = geometry.centre(cell)
        graph.add_node(cell, pos=(x, geometry.height - y))  # A plot's y runs upwards.
    graph.add_edges_from(passages)
    return graph


def size_of(graph: Any) -> tuple[int, int]:
    """Of a graph whose nodes are rows and columns."""
    try:
        rows, columns = ([*map(index, each)] for each in zip(*graph, strict=True))
    except (TypeError, ValueError):
        raise InputError(
            tr("Give the maze's size, or a graph whose nodes are pairs of a row and a column.")
        ) from None
    return max(columns) + 1, max(rows) + 1


def maze_in_graph(
    graph: Any, request: Request, start: object, end: object
) -> tuple[Maze, MazeSettings]:
    """A cell that is not a node is left out, as by a mask."""
    fields = {"shape": request["shape"] or "", "size": request["size"]}
    settings = MazeSettings.from_fields(fields)
    grid = finish(SHAPES[settings.shape].make_grid(settings.columns, settings.rows))
    cells = numbering(grid.shape, grid.columns, grid.rows)
    keep = bytearray(grid.places)
    for node in graph:
        keep[cells.number(node)] = True
    if keep.count(True) < FEWEST_CELLS:
        raise InputError(tr("A graph needs two nodes or more to be a maze."))
    if not all(keep):
        grid = finish(masked_grid(grid, keep))
    if crossings := list(_crossings(graph, grid)):
        grid = WovenGrid(grid, crossings)
    maze = Maze(grid)
    for passage in graph.edges():
        maze.remove(wall_at(grid, passage))
    maze.start = maze.start if start is None else cell_in(grid, start)
    maze.end = maze.end if end is None else cell_in(grid, end)
    if maze.start == maze.end:
        raise InputError(tr("Start and Finish must be different cells."))
    return maze, settings


def _crossings(graph: Any, grid: Grid) -> Iterator[Crossing]:
    """Those that the graph names, and that still have both their bridge and their tunnel."""
    for cell in graph.graph.get("crossings", ()) if grid.shape == "square" else ():
        along, down = (cell - 1, cell + 1), (cell - grid.columns, cell + grid.columns)
        for over, under in ((along, down), (down, along)):
            if graph.has_edge(*under) and all(graph.has_edge(cell, end) for end in over):
                yield Crossing(cell, over, under)
