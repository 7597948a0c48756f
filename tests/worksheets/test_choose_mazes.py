from itertools import pairwise

import networkx as nx
import pytest

from mazeladder import make_maze
from mazeladder.errors import InputError
from mazeladder.jobs import finish
from mazeladder.links.link import write_link
from mazeladder.maze.levels import MAZE_LEVELS
from mazeladder.worksheets.choosing.mazes import choose_mazes, named_mazes
from tests.maze.model_solvers import explored, leaning


def graph_of(maze):
    walls = zip(maze.grid.first, maze.grid.second, maze.standing, strict=True)
    return nx.Graph((a, b) for a, b, standing in walls if not standing)


def lengths(puzzles):
    mazes = [puzzle.maze for puzzle in puzzles]
    return [nx.shortest_path_length(graph_of(maze), maze.start, maze.end) + 1 for maze in mazes]


def cells_entered(puzzle):
    maze, graph = puzzle.maze, graph_of(puzzle.maze)
    return (
        len(graph)
        * explored(leaning, graph, (maze.start, maze.end), maze.grid.geometry.centre)
        / 100
    )


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"size": "12"},
        {"size": "12", "algo": "backtracker"},
        {"shape": "hex", "braid": "50"},
        {"shape": "triangle", "size": "14x8", "ends": "centre"},
        {"shape": "circle", "algo": "wilson", "ends": "farthest"},
        {"mask": "heart"},
    ],
)
def test_sets_are_different_mazes_of_like_length_and_levels_rise(fields):
    totals = []
    for level in ("easy", "medium", "hard"):
        puzzles = finish(choose_mazes({"seed": "apple", **fields}, {level: 12}))
        found = lengths(puzzles)
        assert len({bytes(puzzle.maze.standing) for puzzle in puzzles}) == 12
        assert max(found) <= 1.25 * min(found)
        totals.append(sum(map(cells_entered, puzzles)))
    assert totals[0] < totals[1] < totals[2]


@pytest.mark.parametrize("shape", ["square", "circle"])
def test_each_level_is_about_twice_as_hard_as_the_last(shape):
    medians = []
    for level in MAZE_LEVELS:
        puzzles = finish(choose_mazes({"seed": "apple", "shape": shape}, {level: 5}))
        assert max(lengths(puzzles)) <= 1.25 * min(lengths(puzzles))
        medians.append(sorted(map(cells_entered, puzzles))[2])
    assert all(harder >= 1.7 * easier for easier, harder in pairwise(medians)), medians


def test_a_level_leaves_alone_what_was_chosen():
    (plain,) = finish(choose_mazes({"seed": "a", "tricky": "0", "size": "9"}, {"expert": 1}))
    assert (plain.settings.tricky, plain.settings.columns, plain.name.isdigit()) == (0, 9, True)
    (tricky,) = finish(choose_mazes({"seed": "a", "algo": "prim"}, {"medium": 1}))
    assert tricky.settings.algo == "prim" and tricky.name.endswith("_15x15_t1")
    assert write_link("print", {"puzzles": tricky.name}).endswith("v=2")


@pytest.mark.parametrize("fields", [{"seed": "a"}, {"seed": "b" * 200, "size": "9x7"}])
def test_a_climb_rises_and_its_names_give_it_again(fields):
    puzzles = finish(choose_mazes(fields, {"easy": 3, "medium": 3, "hard": 3}))
    difficulties = [
        make_maze(**each.settings.to_fields())["measures"]["difficulty"] for each in puzzles
    ]
    assert difficulties == sorted(difficulties)
    again = finish(named_mazes([fields] * 9, [puzzle.name for puzzle in puzzles]))
    assert [puzzle.maze.code() for puzzle in again] == [puzzle.maze.code() for puzzle in puzzles]


@pytest.mark.parametrize(
    ("size", "count", "message"),
    [("2", 30, "only 4 different mazes"), ("1000", 1, "40,000"), ("100", 500, "500,000")],
)
def test_impossible_requests_say_why(size, count, message):
    with pytest.raises(InputError, match=message):
        finish(choose_mazes({"seed": "a", "size": size}, {"medium": count}))


def test_a_damaged_name_is_refused():
    with pytest.raises(InputError, match="does not name a maze"):
        finish(named_mazes([{"seed": "a"}] * 2, ["1", "x"]))
