"""Solves a maze from inside, with one hand on the wall."""

from math import tau

from mazeladder.graph.search import Search
from mazeladder.maze.grid import Geometry, Point, bearing
from mazeladder.maze.maze import Maze


def follow_wall(maze: Maze) -> Search[int]:
    """Always take the way that is furthest to the left."""
    cell, behind = maze.start, _way_in(maze)
    route, on_route = [cell], {cell}
    walked = set()
    yield "visit", cell
    while cell != maze.end:
        way = leftmost_way(maze, cell, behind)
        if way is None or way in walked:
            return None  # It would go round for ever.
        walked.add(way)
        wall, cell = way
        behind = _wall_middle(maze.grid.geometry, wall)
        if cell not in on_route:
            route.append(cell)
            on_route.add(cell)
        while route[-1] != cell:
            on_route.remove(route.pop())  # It led nowhere.
        yield "visit", cell
    return route


def leftmost_way(maze: Maze, cell: int, behind: Point) -> tuple[int, int] | None:
    """The first gap clockwise from behind, and the cell beyond."""
    geometry = maze.grid.geometry
    back = bearing(geometry.centre(cell), behind)

    def leftness(way: tuple[int, int]) -> float:
        gap = _wall_middle(geometry, way[0])
        return (back - bearing(geometry.centre(cell), gap)) % tau

    ways = [way for way in maze.grid.sides(cell) if not maze.standing[way[0]]]
    return max(ways, key=leftness, default=None)


def _way_in(maze: Maze) -> Point:
    """Coming in by the door puts the hand on the outer wall. With no door, any wall will do."""
    geometry, (door, _) = maze.grid.geometry, maze.doors()
    if door is not None:
        return geometry.rim_middle(door)
    walls = [wall for wall, _ in maze.grid.sides(maze.start) if maze.standing[wall]]
    return _wall_middle(geometry, walls[0]) if walls else (0, 0)


def _wall_middle(geometry: Geometry, wall: int) -> Point:
    (x1, y1), (x2, y2) = map(geometry.corner, geometry.wall_ends[2 * wall : 2 * wall + 2])
    return (x1 + x2) / 2, (y1 + y2) / 2
