import json

import networkx as nx
import pytest

from mazeladder import InputError, make_maze
from mazeladder.bridge.reshaping import suited
from mazeladder.cli import main
from tests.maze.test_generators import built
from tests.oracles import passage_graph


@pytest.mark.parametrize(
    "fields", [{}, {"shape": "circle"}, {"mask": "heart"}, {"weave": 5}], ids=str
)
def test_ends_placed_by_hand_leave_the_walls_alone(fields):
    usual, moved = (
        make_maze(seed="a", **fields, **ends) for ends in ({}, {"start": 150, "end": 44})
    )
    assert moved["passages"] == usual["passages"] and moved["code"] != usual["code"]
    assert moved["solution"] == nx.shortest_path(passage_graph(moved), 150, 44)
    assert moved["link"].endswith("start=150&end=44&v=2")


def test_an_end_that_is_put_on_the_other_changes_places_with_it():
    for fields in ({"start": 399}, {"end": 0}):
        maze = make_maze(**fields)
        assert (maze["start"], maze["end"]) == (399, 0)


def test_the_farthest_end_is_found_from_the_one_that_was_placed():
    maze = make_maze(seed="a", start=210, ends="farthest")
    assert len(maze["solution"]) - 1 == nx.eccentricity(passage_graph(maze), 210)


def test_a_maze_from_a_file_can_have_its_ends_moved():
    maze = make_maze(drawn="0.34.7x5.eNpj5730Zz0ABXkCkg", start=34, end=0)
    assert (maze["solution"][0], maze["solution"][-1]) == (34, 0)


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "circle"])
def test_a_central_room_is_where_the_way_leads(shape):
    maze = built(shape=shape, mask="room", seed="a")
    geometry = maze.grid.geometry
    x, y = geometry.rim_middle(maze.doors()[1])
    assert abs(x / geometry.width - 0.5) < 0.16 and abs(y / geometry.height - 0.5) < 0.16


@pytest.mark.parametrize("size", range(4, 20))
def test_triangles_and_hexagons_follow_their_grids_exactly(size):
    triangles = {n * n for n in range(30)}, {n * (n + 1) // 2 for n in range(30)}
    hexagons = {6 * n * n for n in range(30)}, {3 * n * (n + 1) + 1 for n in range(30)}
    for mask, counts in (("triangle", triangles), ("hexagon", hexagons)):
        for shape, allowed in zip(("triangle", "hex"), counts, strict=True):
            assert make_maze(shape=shape, mask=mask, size=f"{size + 3}x{size}")["cells"] in allowed


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"start": 400}, "no cell 400"),
        ({"end": 0, "mask": "heart"}, "no cell 0"),
        ({"start": 3, "end": 3}, "different cells"),
        ({"start": "top"}, "whole number"),
    ],
)
def test_a_bad_end_is_refused(fields, message):
    with pytest.raises(InputError, match=message):
        make_maze(**fields)


def test_the_flags_take_a_cells_number(capsys):
    assert main(["maze", "--size", "5", "--start", "7", "--end", "0", "--format", "json"]) == 0
    assert json.loads(capsys.readouterr().out)["start"] == 7
    assert main(["maze", "--start", "1,1"]) == 2


@pytest.mark.parametrize(
    ("before", "change", "expected"),
    [
        ({"start": "3", "end": "9"}, {"size": "9"}, {"start": "", "end": ""}),
        (
            {"shape": "hex", "tricky": "2"},
            {"reveal": "cat"},
            {"shape": "", "tricky": "", "size": ""},
        ),
        ({"reveal": "cat"}, {"tricky": "2"}, {"reveal": "", "size": ""}),
        ({"shape": "hex"}, {"weave": "50"}, {"shape": "square"}),
        ({"shape": "triangle", "start": "399"}, {"weave": "50"}, {"start": ""}),
        ({"weave": "50"}, {"shape": "circle"}, {"weave": ""}),
    ],
)
def test_in_a_form_the_later_of_two_settings_that_clash_wins(before, change, expected):
    before = {"size": "20x20", "seed": "a"} | before
    changes = suited(before, change)
    assert expected.items() <= changes.items()
    assert make_maze(**before | changes)["solution"]
