import networkx as nx
import pytest

from mazeladder.errors import InputError
from mazeladder.jobs import finish
from mazeladder.worksheets.choosing.mazes import choose_mazes, named_mazes


def lengths(puzzles):
    found = []
    for puzzle in puzzles:
        maze, grid = puzzle.maze, puzzle.maze.grid
        walls = zip(grid.first, grid.second, maze.standing, strict=True)
        graph = nx.Graph((a, b) for a, b, standing in walls if not standing)
        found.append(nx.shortest_path_length(graph, maze.start, maze.end) + 1)
    return found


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
        totals.append(sum(found))
    assert totals[0] < totals[1] < totals[2]


@pytest.mark.parametrize("fields", [{"seed": "a"}, {"seed": "b" * 200, "size": "9x7"}])
def test_a_climb_rises_and_its_names_give_it_again(fields):
    puzzles = finish(choose_mazes(fields, {"easy": 3, "medium": 3, "hard": 3}))
    assert lengths(puzzles) == sorted(lengths(puzzles))
    again = finish(named_mazes(fields, [puzzle.name for puzzle in puzzles]))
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
        finish(named_mazes({"seed": "a"}, ["1", "x"]))
