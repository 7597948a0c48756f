"""A maze as pen strokes, in the maze's own units, ready to be written as SVG or PDF."""

from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import compress, groupby, pairwise
from math import cos, dist, pi, sin
from typing import NamedTuple

from mazeladder.jobs import Job, in_slices
from mazeladder.maze.grid import Geometry, Grid, Point
from mazeladder.maze.maze import Maze
from mazeladder.messages import tr
from mazeladder.paper.strokes import Move, Stroke, line_through

# The arrows at the doors reach less than this far outside the maze.
MARGIN = 1.25
_TINY = 1e-3  # Corners are stored with seven digits.


class Strokes(NamedTuple):
    width: float
    height: float
    walls: list[Stroke]
    blocks: list[Stroke]  # outlines to fill, where walls are whole squares
    solution: list[Stroke]
    marks: list[Stroke]  # at the start and the end


def maze_as_strokes(maze: Maze, path: Sequence[int] = ()) -> Job[Strokes]:
    """`path` is the cells of the solution, if it is to be shown."""
    geometry = maze.grid.geometry
    doors = maze.doors()
    walls = yield from in_slices(_trace_walls(maze, doors), tr("Drawing"), len(maze.grid.cells))
    way_in, way_out = (None if door is None else _door_middle(geometry, door) for door in doors)
    start, end = geometry.centre(maze.start), geometry.centre(maze.end)
    return Strokes(
        geometry.width,
        geometry.height,
        walls,
        blocks=list(_blocks(maze)) if maze.solid else [],
        solution=[_solution(maze.grid, path, way_in, way_out)] if path else [],
        marks=[
            *(_arrow(start, way_in, inwards=True) if way_in else [_ring(start)]),
            *(_arrow(end, way_out, inwards=False) if way_out else [_star(end)]),
        ],
    )


def _trace_walls(maze: Maze, doors: Sequence[int | None]) -> Generator[None, None, list[Stroke]]:
    """Follows each wall from corner to corner for as far as it goes, drawing none twice."""
    geometry = maze.grid.geometry
    rim, inner = geometry.rim_ends, geometry.wall_ends
    shut = [piece not in doors for piece in range(len(rim) // 2)]
    joined: defaultdict[int, list[int]] = defaultdict(list)
    for ends, standing in ((rim, shut), (inner, maze.standing)):
        for a, b in compress(zip(ends[::2], ends[1::2], strict=True), standing):
            joined[a].append(b)
            joined[b].append(a)
        yield
    # A stroke has to end where an odd number of walls meet, so starting there makes the fewest.
    odd = (corner for corner, others in joined.items() if len(others) % 2)
    any_left = (corner for corner, others in joined.items() for _ in others[:] if others)
    strokes = []
    for starts in (odd, any_left):
        for corner in starts:
            corners = [corner]
            while joined[corner]:
                following = _straightest(geometry, corners, joined[corner])
                joined[corner].remove(following)
                joined[following].remove(corner)
                corners.append(corner := following)
                yield
            moves = (_along_edge(geometry, a, b) for a, b in pairwise(corners))
            strokes.append(_merged(geometry.corner(corners[0]), moves))
    return strokes


def _straightest(geometry: Geometry, corners: list[int], choices: list[int]) -> int:
    if len(choices) == 1 or len(corners) == 1:
        return choices[0]
    before = geometry.corner(corners[-2])
    return max(choices, key=lambda corner: dist(before, geometry.corner(corner)))


def _solution(
    grid: Grid, path: Sequence[int], way_in: Point | None, way_out: Point | None
) -> Stroke:
    start = grid.geometry.centre(path[0])
    moves = [_between_cells(grid, a, b) for a, b in pairwise(path)]
    if way_in:
        moves.insert(0, Move(start))
    if way_out:
        moves.append(Move(way_out))
    return _merged(way_in or start, moves)


def _between_cells(grid: Grid, a: int, b: int) -> Move:
    """In a round grid, a step through a straight wall goes along a ring."""
    geometry = grid.geometry
    if geometry.is_round:
        wall = grid.wall_between(a, b)
        if not geometry.is_arc(*geometry.wall_ends[2 * wall : 2 * wall + 2]):
            return _arc(geometry, geometry.centre(a), geometry.centre(b))
    return Move(geometry.centre(b))


def _along_edge(geometry: Geometry, a: int, b: int) -> Move:
    if geometry.is_arc(a, b):
        return _arc(geometry, geometry.corner(a), geometry.corner(b))
    return Move(geometry.corner(b))


def _arc(geometry: Geometry, start: Point, end: Point) -> Move:
    middle = _middle(geometry)
    return Move(end, dist(middle, start), _turn(middle, start, end) > 0)


def _merged(start: Point, steps: Iterable[Move]) -> Stroke:
    """One stroke, in which moves that carry straight on are one."""
    moves: list[Move] = []
    began = here = start  # Where the latest move began, and where it ends.
    for move in steps:
        if moves and _carries_on(began, moves[-1], move):
            moves[-1] = move
        else:
            moves.append(move)
            began = here
        here = move.to
    return Stroke(start, moves)


def _carries_on(began: Point, last: Move, move: Move) -> bool:
    if last.radius or move.radius:
        same_arc = abs(last.radius - move.radius) < _TINY and last.clockwise == move.clockwise
        # Near half a turn, rounding the ends would move an arc's centre visibly.
        return same_arc and dist(began, last.to) + dist(last.to, move.to) < 1.5 * move.radius
    return abs(_turn(began, last.to, move.to)) < _TINY * dist(began, last.to)


def _turn(a: Point, b: Point, c: Point) -> float:
    """Above 0 if a, b, c go round clockwise, and 0 if they lie on a line."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _middle(geometry: Geometry) -> Point:
    return geometry.width / 2, geometry.height / 2


def _door_middle(geometry: Geometry, door: int) -> Point:
    x, y = geometry.rim_middle(door)
    if radius := _along_edge(geometry, *geometry.rim_ends[2 * door : 2 * door + 2]).radius:
        middle_x, middle_y = middle = _middle(geometry)
        stretch = radius / dist(middle, (x, y))
        return middle_x + (x - middle_x) * stretch, middle_y + (y - middle_y) * stretch
    return x, y


def _blocks(maze: Maze) -> Iterator[Stroke]:
    """A rectangle for each run of wall squares in a row."""
    columns, cells = maze.grid.columns, set(maze.grid.cells)
    for y in range(maze.grid.rows):
        left = 0
        for is_open, run in groupby(y * columns + x in cells for x in range(columns)):
            right = left + len(list(run))
            if not is_open:
                yield line_through(
                    [(left, y), (right, y), (right, y + 1), (left, y + 1), (left, y)]
                )
            left = right


def _arrow(inside: Point, door: Point, inwards: bool) -> list[Stroke]:
    length = dist(inside, door)
    out_x, out_y = (door[0] - inside[0]) / length, (door[1] - inside[1]) / length

    def at(out: float, aside: float = 0) -> Point:
        return door[0] + out * out_x - aside * out_y, door[1] + out * out_y + aside * out_x

    tail, neck, tip = (0.85, 0.45, 0.2) if inwards else (0.2, 0.6, 0.85)
    return [
        line_through([at(tail), at(tip)]),
        line_through([at(neck, -0.22), at(tip), at(neck, 0.22)]),
    ]


def _around(centre: Point, radius: float, turns: float) -> Point:
    return centre[0] + radius * sin(2 * pi * turns), centre[1] - radius * cos(2 * pi * turns)


def _ring(centre: Point, radius: float = 0.22) -> Stroke:
    quarters = [_around(centre, radius, quarter / 4) for quarter in range(5)]
    return Stroke(quarters[0], [Move(point, radius, clockwise=True) for point in quarters[1:]])


def _star(centre: Point) -> Stroke:
    return line_through(_around(centre, 0.13 if tip % 2 else 0.3, tip / 10) for tip in range(11))
