"""A maze as pen strokes, in the maze's own units, ready to be written as SVG or PDF."""

from collections.abc import Generator, Iterator, Sequence
from itertools import chain, compress, groupby, pairwise
from math import dist
from typing import NamedTuple

from mazeladder.jobs import Job, in_slices
from mazeladder.maze.formats.end_marks import (
    End,
    EndPicture,
    corner_network,
    end_marks,
    end_pictures,
    ends_of,
)
from mazeladder.maze.formats.tracing import Network, between, merged
from mazeladder.maze.grid import Grid, Point
from mazeladder.maze.looks import VERGE, Look, Style
from mazeladder.maze.maze import Maze
from mazeladder.messages import tr
from mazeladder.paper.marks import Rect
from mazeladder.paper.strokes import Move, Stroke, line_through

_OUT_OF_SIGHT = 0.56  # The solution stops this far from the middle of a bridge that it goes under.


class Strokes(NamedTuple):
    width: float
    height: float
    style: Style
    walls: list[Stroke]  # or with corridors, their middles
    outline: list[Stroke]  # the outer wall again, if a mask has shaped it
    doorways: list[Stroke]  # the middles of the corridors that lead outside
    bridges: list[tuple[Point, Point]]  # the two ends of each
    blocks: list[Stroke]  # outlines to fill, where walls are whole squares
    ground: list[Stroke]  # the outlines of all the cells together, if they are to be tinted
    solution: list[Stroke]
    draws_picture: bool  # so the solution is shaded in
    marks: list[Stroke]  # at the start and the end
    pictures: list[EndPicture]

    def bounds(self, margin: float) -> Rect:
        """All that is drawn, and a margin round the walls."""
        points = [(-margin, -margin), (self.width + margin, self.height + margin)]
        for mark in self.marks:
            points += [(x + pad, y + pad) for x, y in mark.points() for pad in (-0.1, 0.1)]
        for _, (x, y), side in self.pictures:
            points += [(x + reach, y + reach) for reach in (-0.55 * side, 0.55 * side)]
        xs, ys = zip(*points, strict=True)
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def turned(self) -> "Strokes":
        """By a quarter, clockwise. The pictures stay upright."""

        def turn(point: Point) -> Point:
            return self.height - point[1], point[0]

        def all_of(strokes: list[Stroke]) -> list[Stroke]:
            return [stroke.mapped(turn) for stroke in strokes]

        return Strokes(
            self.height,
            self.width,
            self.style,
            all_of(self.walls),
            all_of(self.outline),
            all_of(self.doorways),
            [(turn(a), turn(b)) for a, b in self.bridges],
            all_of(self.blocks),
            all_of(self.ground),
            all_of(self.solution),
            self.draws_picture,
            all_of(self.marks),
            [picture._replace(middle=turn(picture.middle)) for picture in self.pictures],
        )


def maze_as_strokes(maze: Maze, path: Sequence[int], look: Look) -> Job[Strokes]:
    """`path` is the cells of the solution, if it is to be shown."""
    return in_slices(_draw(maze, path, look), tr("Drawing"), len(maze.grid.cells))


def _draw(maze: Maze, path: Sequence[int], look: Look) -> Generator[None, None, Strokes]:
    grid, geometry, style = maze.grid, maze.grid.geometry, look.style_for(maze)
    corners, doors, ends = corner_network(geometry), maze.doors(), ends_of(maze)
    ground, outline, doorways = list[Stroke](), list[Stroke](), []
    if style.corridor:
        passages = zip(grid.first, grid.second, strict=True)
        is_open = (not standing for standing in maze.standing)
        forks = (cell for cell, end in zip((maze.start, maze.end), ends, strict=True) if end.door)
        walls = yield from _cell_network(grid).trace(compress(passages, is_open), style.bend, forks)
        sealed = (geometry.centre(cell) for cell in grid.cells if not maze.neighbors(cell))
        walls += (line_through([centre, centre]) for centre in sealed)
        doorways = [line_through([end.centre, end.at(VERGE)]) for end in ends if end.door]
    else:
        shut = [edge for piece, edge in enumerate(_pairs(geometry.rim_ends)) if piece not in doors]
        standing = compress(_pairs(geometry.wall_ends), maze.standing)
        walls = yield from corners.trace(chain(shut, standing), style.bend)
        if len(grid.cells) < grid.places and not maze.solid:
            joints = chain.from_iterable(compress(_pairs(geometry.wall_ends), maze.standing))
            outline = yield from corners.trace(shut, style.bend, joints)
    if style.corridor or look.has_colours:
        ground = yield from corners.trace(_pairs(geometry.rim_ends))
    pictures = end_pictures(maze, look.theme)
    return Strokes(
        geometry.width,
        geometry.height,
        style,
        walls,
        outline,
        doorways,
        bridges=[
            (geometry.centre(each.bridge_ends[0]), geometry.centre(each.bridge_ends[1]))
            for each in grid.crossings
        ],
        blocks=list(_blocks(maze)) if maze.solid and not style.corridor else [],
        ground=ground,
        solution=_solution(maze, path, ends, style) if path else [],
        draws_picture=bool(maze.picture),
        marks=list(end_marks(ends[0], ends[1], pictures)),
        pictures=pictures,
    )


def _pairs(ends: Sequence[int]) -> Iterator[tuple[int, int]]:
    return zip(ends[::2], ends[1::2], strict=True)


def _cell_network(grid: Grid) -> Network:
    """In a round grid, a step through a straight wall goes along a ring."""
    geometry = grid.geometry

    def is_arc(a: int, b: int) -> bool:
        if not geometry.is_round:
            return False
        wall = grid.wall_between(a, b)
        return not geometry.is_arc(*geometry.wall_ends[2 * wall : 2 * wall + 2])

    return Network(geometry.centre, is_arc, geometry.middle)


def _solution(maze: Maze, path: Sequence[int], ends: list[End], style: Style) -> list[Stroke]:
    """One stroke, and another after each tunnel."""
    cells, (way_in, way_out) = _cell_network(maze.grid), (end.door for end in ends)
    bend = 0 if maze.picture and not style.corridor else style.bend
    runs = [[path[0]]]
    for a, b in pairwise(path):
        if maze.grid.crossings and dist(cells.point(a), cells.point(b)) > 1.5:
            runs.append([])
        runs[-1].append(b)

    def mouth(outside: int, other_side: int) -> Point:
        return between(cells.point(outside), cells.point(other_side), (1 - _OUT_OF_SIGHT) / 2)

    strokes = []
    for at, run in enumerate(runs):
        start = mouth(run[0], runs[at - 1][-1]) if at else way_in or cells.point(run[0])
        end = mouth(run[-1], runs[at + 1][0]) if at + 1 < len(runs) else way_out
        moves = [Move(cells.point(run[0])), *cells.moves(run, bend), *([Move(end)] if end else [])]
        strokes.append(merged(start, moves))
    return strokes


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
