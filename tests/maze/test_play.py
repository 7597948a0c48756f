from math import atan2, degrees

import networkx as nx
import pytest

from mazeladder.jobs import finish
from mazeladder.maze.making import build_maze
from mazeladder.maze.play import DIRECTIONS, find_rules, line_starts, stars
from mazeladder.maze.settings import MazeSettings


def build(**fields):
    return finish(build_maze(MazeSettings.from_fields({"seed": "play", "size": "14"} | fields)))


def exits(rules, cell):
    span = slice(rules.move_starts[cell], rules.move_starts[cell + 1])
    return dict(zip(rules.moves[span], rules.directions[span], strict=True))


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "circle"])
@pytest.mark.parametrize("extra", [{}, {"mask": "heart"}, {"braid": "100"}, {"algo": "smash"}])
def test_moves_and_distances_agree_with_networkx(shape, extra):
    maze = build(shape=shape, **extra)
    grid, rules = maze.grid, finish(find_rules(maze))
    graph = nx.empty_graph(grid.places)
    walls = zip(grid.first, grid.second, maze.standing, strict=True)
    graph.add_edges_from((a, b) for a, b, standing in walls if not standing)
    lengths = nx.shortest_path_length(graph, maze.end)
    assert list(rules.distances) == [lengths.get(cell, -1) for cell in graph]
    assert all(set(exits(rules, cell)) == set(graph[cell]) for cell in graph)


@pytest.mark.parametrize("mask", ["", "star"])
@pytest.mark.parametrize(
    ("shape", "count"), [("square", 4), ("hex", 6), ("triangle", 4), ("circle", 8)]
)
def test_every_neighbour_has_its_own_direction_which_points_at_it(shape, count, mask):
    maze = build(shape=shape, size="30", mask=mask)
    maze.standing = bytearray(len(maze.standing))
    rules, centre = finish(find_rules(maze)), maze.grid.geometry.centre
    assert len(set(rules.directions)) == count
    for cell in maze.grid.cells:
        ways = exits(rules, cell)
        assert len(set(ways.values())) == len(maze.grid.sides(cell))
        for neighbour, direction in ways.items():
            (x1, y1), (x2, y2) = centre(cell), centre(neighbour)
            assert abs((degrees(atan2(y2 - y1, x2 - x1)) - 45 * direction + 180) % 360 - 180) < 46


def test_directions_and_places_have_everyday_names():
    maze = build(size="3")
    maze.standing = bytearray(len(maze.standing))
    named = {to: str(DIRECTIONS[way]) for to, way in exits(finish(find_rules(maze)), 4).items()}
    assert named == {1: "up", 3: "left", 5: "right", 7: "down"}
    assert line_starts(maze.grid) == [0, 3, 6]
    assert line_starts(build(shape="circle", size="2").grid) == [0, 1, 7]


@pytest.mark.parametrize(
    ("steps", "hints", "earned"),
    [(40, 0, 3), (50, 0, 3), (51, 0, 2), (40, 1, 2), (80, 5, 2), (81, 0, 1)],
)
def test_stars(steps, hints, earned):
    assert stars(steps, 40, hints) == earned
