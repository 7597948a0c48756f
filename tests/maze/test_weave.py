import random

import networkx as nx
import pytest

from mazeladder import InputError, draw_maze, make_maze
from mazeladder.jobs import finish
from mazeladder.maze.bitmap import Bitmap
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.play import DIRECTIONS, find_rules
from mazeladder.maze.solvers import SOLVERS
from tests.maze.test_generators import built
from tests.oracles import passage_graph, square_grid_edges

WEAVERS = [name for name, algorithm in ALGORITHMS.items() if algorithm.can_weave]


def assert_woven(maze):
    graph, across = passage_graph(maze), maze["columns"]
    tunnels = {(a, b) for a, b in maze["passages"] if b - a in (2, 2 * across)}
    if across > 2:
        assert sorted((a + b) // 2 for a, b in tunnels) == maze["crossings"]
    for cell in maze["crossings"]:
        upright, level = (cell - across, cell + across), (cell - 1, cell + 1)
        over, under = (upright, level) if level in tunnels else (level, upright)
        assert set(graph[cell]) == set(over) and under in tunnels
        assert cell not in (maze["start"], maze["end"])
    assert nx.shortest_path_length(graph, maze["start"], maze["end"]) + 1 == len(maze["solution"])
    return graph


@pytest.mark.parametrize("algo", WEAVERS)
def test_every_crossing_is_a_bridge_over_a_tunnel_in_a_perfect_maze(algo):
    chance, crossings = random.Random(algo), 0
    for seed in range(25):
        columns, rows = chance.randint(3, 14), chance.randint(2, 14)
        holes = Bitmap(columns, rows, bytes(chance.random() < 0.93 for _ in range(columns * rows)))
        maze = make_maze(
            size=f"{columns}x{rows}",
            algo=algo,
            seed=seed,
            weave=chance.choice([1, 50, 100]),
            mask=chance.choice(["", holes.pack()]),
            tricky=chance.choice([0, 0, 1]),
            ends=chance.choice(["corners", "centre", "farthest"]),
        )
        graph = assert_woven(maze)
        assert nx.is_tree(graph) and len(graph) == maze["cells"]
        crossings += len(maze["crossings"])
    assert crossings > 25


def test_the_percentage_is_of_the_bridges_that_fit_and_every_wall_is_listed():
    mazes = [make_maze(weave=percent, seed="a") for percent in (0, 25, 50, 100)]
    none, quarter, half, most = (len(maze["crossings"]) for maze in mazes)
    assert none == 0 and most > 80 and abs(4 * quarter - most) < 4 and abs(2 * half - most) < 2
    pairs = mazes[-1]["walls"] + mazes[-1]["passages"]
    assert sorted(pair for pair in pairs if pair[1] - pair[0] in (1, 20)) == square_grid_edges(
        20, 20
    )


def test_loops_leave_the_crossings_whole():
    assert not nx.is_tree(assert_woven(make_maze(weave=80, braid=100, seed="a", ends="farthest")))


@pytest.mark.parametrize("solver", SOLVERS)
def test_every_solver_finds_the_way(solver):
    for seed in range(8):
        fields = {"size": "9", "weave": "100", "seed": str(seed)}
        assert finish(SOLVERS[solver].search(built(**fields))) == make_maze(**fields)["solution"]


def test_a_player_goes_straight_through_a_tunnel():
    maze = built(size="9", weave="100", seed="a")
    rules = finish(find_rules(maze))
    for _, _, (a, b), _ in maze.grid.crossings:
        moves = range(rules.move_starts[a], rules.move_starts[a + 1])
        (way,) = (str(DIRECTIONS[rules.directions[at]]) for at in moves if rules.moves[at] == b)
        assert way == ("right" if b - a == 2 else "down")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"shape": "hex"}, "need a maze of squares"),
        ({"algo": "eller"}, "cannot make bridges"),
        ({"size": "301"}, "90,000 cells"),
        ({}, "no bridges. Save this one as SVG"),
    ],
)
def test_what_cannot_have_bridges_is_refused(fields, message):
    with pytest.raises(InputError, match=message):
        draw_maze(weave=50, **fields)
