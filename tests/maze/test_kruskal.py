import re

import networkx as nx
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from mazeladder import make_maze
from mazeladder.chance import Chance
from mazeladder.jobs import finish
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.generators.quick_kruskal import quick_kruskal
from mazeladder.maze.making import walled_maze
from mazeladder.maze.maze import Maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.shapes.square import SquareGrid
from tests.oracles import passage_graph, square_grid_edges

sizes = st.tuples(st.integers(1, 14), st.integers(1, 14)).filter(lambda size: size != (1, 1))


@given(sizes, st.integers())
@example((2, 1), 0)
@example((1, 50), 0)
@example((3, 7), 0)
@example((7, 3), 0)
def test_every_maze_is_a_spanning_tree_of_its_grid(size, seed):
    columns, rows = size
    maze = make_maze(size=f"{columns}x{rows}", seed=seed)
    graph = passage_graph(maze)
    assert sorted(maze["passages"] + maze["walls"]) == square_grid_edges(columns, rows)
    assert nx.is_tree(graph)
    assert len(graph) == maze["cells"] == columns * rows
    assert maze["solution"] == nx.shortest_path(graph, 0, columns * rows - 1)
    assert re.fullmatch(r"([2-9][CDFHJKMNPQRTVWX]{2}){2}", maze["code"])


def test_each_wall_is_considered_once_and_the_result_is_the_minimum_spanning_tree():
    maze = Maze(SquareGrid(10, 10))
    steps = list(ALGORITHMS["kruskal"].steps(maze, Chance("apple")))
    assert sorted(wall for _, wall in steps) == list(range(180))
    graph = nx.Graph()
    for turn, (_, wall) in enumerate(steps):
        graph.add_edge(maze.grid.first[wall], maze.grid.second[wall], weight=turn, wall=wall)
    tree = {data["wall"] for *_, data in nx.minimum_spanning_edges(graph, algorithm="prim")}
    assert {wall for wall in range(180) if not maze.standing[wall]} == tree
    assert len(tree) == 99


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "circle"])
@pytest.mark.parametrize("size", [2, 9, 90])
def test_the_quick_loop_makes_the_taught_maze_and_leaves_chance_the_same(shape, size):
    settings = MazeSettings.from_fields({"shape": shape, "size": str(size), "seed": "a"})
    taught, quick = walled_maze(settings), walled_maze(settings)
    chances = Chance("a"), Chance("a")
    finish(ALGORITHMS["kruskal"].steps(taught, chances[0]))
    finish(quick_kruskal(quick, chances[1]))
    assert quick.standing == taught.standing
    assert chances[0].fraction() == chances[1].fraction()
