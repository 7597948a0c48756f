from collections import Counter
from itertools import combinations

import networkx as nx
import pytest

from mazeladder import InputError
from mazeladder.chance import Chance
from mazeladder.jobs import finish
from mazeladder.maze.bitmap import Bitmap
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.making import build_maze, walled_maze
from mazeladder.maze.maze import Maze
from mazeladder.maze.settings import MazeSettings

PERFECT = [name for name, algorithm in ALGORITHMS.items() if algorithm.perfect]
SIZES = {
    "square": ["2x1", "1x2", "1x30", "30x1", "2x2", "7x4", "4x7"],
    "hex": ["2x1", "1x6", "6x5"],
    "triangle": ["2x1", "2x6", "9x5"],
    "circle": ["2", "5"],
}


def built(**fields):
    return finish(build_maze(MazeSettings.from_fields(fields)))


def passages(maze):
    graph = nx.empty_graph(maze.grid.cells, nx.MultiGraph)
    walls = zip(maze.grid.first, maze.grid.second, maze.standing, strict=True)
    graph.add_edges_from((a, b) for a, b, standing in walls if not standing)
    return graph


def tally(algo, size, runs):
    grid = walled_maze(MazeSettings.from_fields({"size": size})).grid
    chance, seen = Chance("tally"), Counter()
    for _ in range(runs):
        maze = Maze(grid)
        finish(ALGORITHMS[algo].steps(maze, chance))
        seen[bytes(maze.standing)] += 1
    return seen


@pytest.mark.parametrize("shape", SIZES)
@pytest.mark.parametrize("algo", PERFECT)
def test_every_maze_is_a_spanning_tree_and_repeats(algo, shape):
    if ALGORITHMS[algo].whole_squares_only and shape != "square":
        with pytest.raises(InputError, match="whole grid of squares"):
            built(algo=algo, shape=shape)
        return
    for size in SIZES[shape]:
        for seed in "abcde":
            fields = {"algo": algo, "shape": shape, "size": size, "seed": seed}
            maze = built(**fields)
            assert nx.is_tree(passages(maze)), fields
            assert built(**fields).standing == maze.standing


# From Walter Pullen's Think Labyrinth, or measured with other programs where he gives no figure.
@pytest.mark.parametrize(
    ("algo", "percent"),
    {
        "backtracker": 10,
        "hunt-and-kill": 9.4,
        "binary-tree": 25,
        "sidewinder": 27,
        "eller": 28,
        "wilson": 29.3,
        "aldous-broder": 29.3,
        "kruskal": 30,
        "prim": 36,
    }.items(),
)
def test_the_share_of_dead_ends_is_the_published_one(algo, percent):
    degrees = [degree for _, degree in passages(built(algo=algo, size="100", seed="a")).degree]
    assert degrees.count(1) / 100 == pytest.approx(percent, abs=1.2)


@pytest.mark.parametrize("algo", ["wilson", "aldous-broder"])
def test_all_192_mazes_of_3x3_are_equally_likely(algo):
    seen = tally(algo, "3", 192 * 60)
    assert len(seen) == 192
    # With 191 degrees of freedom, chi-squared passes 257 once in a thousand trials.
    assert sum((count - 60) ** 2 / 60 for count in seen.values()) < 257


def test_the_simplest_algorithms_reach_just_the_mazes_that_they_should():
    assert len(tally("binary-tree", "3", 500)) == 2**4  # four cells have a choice
    assert len(tally("sidewinder", "3", 2000)) == 8**2  # 3 + 2 + 2 + 1 ways for each lower row
    assert len(tally("eller", "2x3", 500)) == 15


def test_a_hunt_finds_the_first_cell_beside_the_maze():
    maze = walled_maze(MazeSettings.from_fields({"size": "15"}))
    grid, in_maze, hunts = maze.grid, set(), 0
    for event, number in ALGORITHMS["hunt-and-kill"].steps(maze, Chance("a")):
        if event == "hunt":
            beside = {behind for cell in in_maze for _, behind in grid.sides(cell)}
            assert number == min(beside - in_maze)
            hunts += 1
        elif event == "dig":
            in_maze |= {grid.first[number], grid.second[number]}
    assert hunts > 10


def test_no_two_algorithms_make_the_same_maze():
    for a, b in combinations([built(algo=algo, size="8", seed="a") for algo in PERFECT], 2):
        assert a.standing != b.standing


@pytest.mark.parametrize("shape", SIZES)
def test_every_algorithm_fills_a_random_mask(shape):
    for trial in range(6):
        chance = Chance(str(trial))
        mask = Bitmap(6, 6, bytes(chance.below(2) for _ in range(36))).pack()
        for algo in PERFECT:
            if not ALGORITHMS[algo].whole_squares_only:
                maze = built(algo=algo, shape=shape, size="9", mask=mask, seed="a")
                assert len(maze.grid.cells) < maze.grid.places
                assert nx.is_tree(passages(maze)), (algo, mask)
