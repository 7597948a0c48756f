from itertools import pairwise
from statistics import median

import networkx as nx
import pytest

from mazeladder import InputError, make_maze
from mazeladder.chance import Chance
from mazeladder.maze.difficulty.swaps import Swaps
from tests.maze.model_solvers import explored, greedy, leaning, real_forks
from tests.maze.test_generators import built
from tests.oracles import passage_graph


def judged(**fields):
    """Medians: by the product's judge, by two other solvers, and the real forks."""
    rows = []
    for seed in range(11):
        maze = make_maze(seed=str(seed), **fields)
        graph, ends = passage_graph(maze), (maze["start"], maze["end"])
        assert nx.is_tree(graph) and len(graph) == maze["cells"]
        assert maze["measures"]["real_forks"] == real_forks(graph, ends)
        place = built(seed=str(seed), **fields | {"tricky": "0"}).grid.geometry.centre
        shares = [explored(solver, graph, ends, place) for solver in (leaning, greedy)]
        rows.append([maze["measures"]["explored"], *shares, real_forks(graph, ends)])
    return [median(column) for column in zip(*rows, strict=True)]


def test_each_step_misleads_more_and_the_last_has_solvers_explore_most_of_the_maze():
    steps = [judged(tricky=str(tricky)) for tricky in range(4)]
    for solver in range(3):
        shares = [step[solver] for step in steps]
        assert shares[0] < 30 and shares[3] >= 55
        assert all(b > a + 5 for a, b in pairwise(shares))
    assert steps[3][3] >= 18


@pytest.mark.parametrize(
    "fields",
    [
        {"shape": "hex", "size": "12"},
        {"shape": "triangle", "size": "18x10"},
        {"shape": "circle", "size": "7", "ends": "centre"},
        {"mask": "cat", "size": "16", "algo": "prim"},
        {"weave": "60", "size": "12"},
        {"start": "40", "end": "100", "size": "12"},
    ],
    ids=str,
)
def test_any_grid_stays_perfect_and_misleads_more(fields):
    plain, tricky = judged(**fields), judged(**fields, tricky="2")
    assert tricky[1] > plain[1] + 10 and tricky[3] > plain[3]


@pytest.mark.parametrize("size", ["2x1", "2", "1x30", "3x2"])
def test_a_maze_with_little_to_swap_is_still_made(size):
    assert nx.is_tree(passage_graph(make_maze(size=size, tricky=3, seed="a")))


def test_the_running_tally_is_that_of_the_maze_scored_afresh():
    maze, chance = built(size="9", seed="a"), Chance("a")
    swaps, kept = Swaps(maze, 30), 0
    for _ in range(400):
        wall = chance.choice([wall for wall, up in enumerate(maze.standing) if up])
        if (closing := swaps.try_opening(wall, chance, -200)) is not None:
            maze.remove(wall)
            maze.build(closing)
            kept += 1
        afresh = Swaps(maze, 30)
        assert (swaps.total, swaps.twig_cells) == (afresh.total, afresh.twig_cells)
    assert 50 < kept < 400


def test_the_judge_enters_only_the_way_through_if_every_wrong_turn_is_short():
    corridor = make_maze(size="9x1")["measures"]
    assert (corridor["difficulty"], corridor["explored"], corridor["real_forks"]) == (9, 100, 0)
    small = make_maze(size="3x2", seed="a")["measures"]
    assert small["difficulty"] == small["solution_length"]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"tricky": 4}, "from 0 to 3"),
        ({"tricky": 1, "size": "101x100"}, "10,000 cells"),
        ({"tricky": 1, "algo": "smash"}, "cannot make a tricky maze"),
    ],
)
def test_what_cannot_be_reworked_is_refused(fields, message):
    with pytest.raises(InputError, match=message):
        make_maze(**fields)
