import random
from statistics import mean

import networkx as nx
import pytest

from mazeladder import InputError, make_maze
from mazeladder.cli import main
from mazeladder.maze.bitmap import Bitmap
from mazeladder.maze.shapes.masks import covers
from mazeladder.maze.shapes.outlines import OUTLINES
from tests.oracles import passage_graph


def shaded(maze):
    graph = passage_graph(maze)
    assert nx.is_tree(graph) and len(graph) == maze["cells"]
    way = nx.shortest_path(graph, maze["start"], maze["end"])
    return {divmod(cell, maze["columns"]) for cell in way}


def doubled(pixels, top, left):
    return {(top + 2 * y + a, left + 2 * x + b) for y, x in pixels for a in (0, 1) for b in (0, 1)}


@pytest.mark.parametrize("name", OUTLINES)
def test_the_solution_is_the_outline_and_little_else(name):
    spots = [(y, x) for y in range(20) for x in range(20)]
    picture = doubled(
        [(y, x) for y, x in spots if covers(name, (x + 0.5) / 20, (y + 0.5) / 20)], 2, 2
    )
    way = shaded(make_maze(reveal=name, seed=name))
    assert picture <= way and len(way) < 1.2 * len(picture)


def test_every_pixel_of_any_picture_is_on_the_solution():
    chance = random.Random(1)
    for seed in range(150):
        columns, rows, ink = chance.randint(2, 12), chance.randint(1, 12), chance.random()
        bits = bytes([1, *(chance.random() < ink for _ in range(columns * rows - 1))])
        maze = make_maze(reveal=Bitmap(columns, rows, bits).pack(), seed=seed)
        pixels = [divmod(at, columns) for at, bit in enumerate(bits) if bit]
        assert doubled(pixels, 4, 2) <= shaded(maze)


def test_the_background_has_the_pictures_texture():
    """Round the picture, a plain Kruskal maze would have 30% of dead ends."""
    maze = make_maze(reveal="heart", seed="a")
    graph, way = passage_graph(maze), set(maze["solution"])

    def share_straight(cells):
        return mean(len(graph[cell]) == 2 and sum(graph[cell]) == 2 * cell for cell in cells)

    background = set(graph) - way
    assert mean(len(graph[cell]) == 1 for cell in background) < 0.06
    assert abs(share_straight(way) - share_straight(background)) < 0.1


@pytest.mark.parametrize(
    ("size", "made"), [("31x20", (32, 20)), ("3", (8, 8)), ("20x40", (20, 40))]
)
def test_a_size_becomes_even_and_the_ends_are_on_opposite_sides(size, made):
    maze = make_maze(reveal="disc", size=size, seed="a")
    (top, left), (bottom, right) = (divmod(maze[end], made[0]) for end in ("start", "end"))
    assert (maze["columns"], maze["rows"]) == made
    assert (left, right) == (0, made[0] - 1) or (top, bottom) == (0, made[1] - 1)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"shape": "hex"}, "cannot go with this “shape”"),
        ({"braid": 10}, "cannot go with this “braid”"),
        ({"size": "400"}, "90,000 cells"),
        ({"reveal": "teapot"}, "no mask called"),
        ({"reveal": Bitmap(2, 2, bytes(4)).pack()}, "nothing in this picture"),
    ],
)
def test_what_would_spoil_the_picture_is_refused(fields, message):
    with pytest.raises(InputError, match=message):
        make_maze(**{"reveal": "heart"} | fields)


@pytest.mark.parametrize(("size", "is_too_small"), [("24x12", False), ("22x12", True)])
def test_a_maze_that_is_too_small_for_its_picture_says_so(size, is_too_small, capsys):
    assert main(["maze", "--reveal", Bitmap(10, 4, bytes([1]) * 40).pack(), "--size", size]) == 0
    assert ("needs 24 across and 12 down" in capsys.readouterr().err) == is_too_small
