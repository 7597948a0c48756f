import networkx as nx
import pytest

from mazeladder.maze.generators import ALGORITHMS
from tests.maze.test_generators import built, passages


def dead_ends(maze):
    return {cell for cell, degree in passages(maze).degree if degree == 1}


@pytest.mark.parametrize("algo", ["kruskal", "backtracker", "prim"])
@pytest.mark.parametrize("shape", ["square", "hex", "circle"])
def test_the_chosen_share_of_dead_ends_goes(algo, shape):
    fields = {"algo": algo, "shape": shape, "size": "12", "seed": "a"}
    plain = built(**fields)
    before = len(dead_ends(plain))
    for percent in (1, 10, 50, 75, 100):
        braided = built(**fields, braid=str(percent))
        removed = before - len(dead_ends(braided))
        assert abs(removed - before * percent / 100) <= 0.5
        assert all(
            old or not new for old, new in zip(plain.standing, braided.standing, strict=True)
        )
        loops = len(nx.cycle_basis(nx.Graph(passages(braided))))
        assert removed / 2 <= loops <= removed


@pytest.mark.parametrize(("shape", "size"), [("square", "1x9"), ("triangle", "9x6")])
def test_only_dead_ends_with_no_wall_to_spare_are_left(shape, size):
    maze = built(shape=shape, size=size, seed="a", braid="100")
    assert dead_ends(maze) == {cell for cell in maze.grid.cells if len(maze.grid.sides(cell)) == 1}


@pytest.mark.parametrize("algo", ALGORITHMS)
def test_braiding_makes_no_new_dead_end(algo):
    for seed in "abc":
        fields = {"algo": algo, "size": "9", "seed": seed}
        assert dead_ends(built(**fields, braid="60")) < dead_ends(built(**fields))
