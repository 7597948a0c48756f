import re
from math import dist
from xml.etree import ElementTree

import pytest

from mazeladder import draw_maze, make_maze
from mazeladder.jobs import finish
from mazeladder.maze.formats.strokes import maze_as_strokes
from mazeladder.maze.looks import Look
from mazeladder.maze.making import build_maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.shapes import SHAPES


def groups(**fields):
    root = ElementTree.fromstring(draw_maze(format="svg", seed="a", **fields))
    return root, {g.get("id"): " ".join(path.get("d") for path in g) for g in root if len(g)}


def moves(strokes):
    for here, its_moves in strokes:
        for move in its_moves:
            yield here, move
            here = move.to


def covers(here, move, a, b, middle):
    """Whether a move passes along the edge from a to b."""
    if move.radius:
        span = dist(here, move.to) + 1e-3
        on_circle = all(abs(dist(middle, point) - move.radius) < 1e-3 for point in (a, b))
        return on_circle and all(dist(p, q) < span for p in (a, b) for q in (here, move.to))
    return all(dist(here, p) + dist(p, move.to) < dist(here, move.to) + 1e-4 for p in (a, b))


@pytest.mark.parametrize("mask", ["", "heart"])
@pytest.mark.parametrize("shape", SHAPES)
def test_each_standing_wall_is_drawn_once_and_both_doors_are_open(shape, mask):
    fields = {"shape": shape, "size": "6", "seed": "a", "mask": mask}
    maze = finish(build_maze(MazeSettings.from_fields(fields)))
    geometry = maze.grid.geometry
    middle = geometry.width / 2, geometry.height / 2
    drawn = list(moves(finish(maze_as_strokes(maze, (), Look())).walls))
    shut = [piece not in maze.doors() for piece in range(len(geometry.rim_cells))]
    assert shut.count(False) >= (1 if shape == "circle" else 2)
    for ends, flags in ((geometry.wall_ends, maze.standing), (geometry.rim_ends, shut)):
        for index, standing in enumerate(flags):
            a, b = map(geometry.corner, ends[2 * index : 2 * index + 2])
            assert sum(covers(*move, a, b, middle) for move in drawn) == standing


def test_the_svg_is_in_millimetres_with_plain_attributes():
    root, paths = groups(size="4x2")
    assert [root.get(name) for name in ("width", "height", "viewBox")] == [
        "65mm",
        "45mm",
        "0 0 65 45",
    ]
    assert not {"style", "class", "transform"} & {name for e in root.iter() for name in e.attrib}
    assert list(paths) == ["walls", "ends"]
    assert list(groups(size="4x2", solve=True)[1]) == ["walls", "solution", "ends"]


def test_walls_are_merged_into_long_strokes():
    assert re.findall("[A-Z]", groups(size="30x1")[1]["walls"]) == list("MLLMLL")


def test_only_a_circle_has_arcs():
    assert [shape for shape in SHAPES if "A" in groups(shape=shape)[1]["walls"]] == ["circle"]


def test_json_has_the_measures():
    measures = make_maze(size="5x1")["measures"]
    judged = {"difficulty": 5, "explored": 100, "real_forks": 0}
    assert measures == {"solution_length": 5, "dead_ends": 2, "decisions": 0, **judged}
