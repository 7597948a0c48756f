from math import dist

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeladder import InputError, make_maze
from mazeladder.maze.making import walled_maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.shapes import SHAPES
from tests.oracles import passage_graph


def grid_of(shape, size):
    return walled_maze(MazeSettings.from_fields({"shape": shape, "size": size})).grid


@pytest.mark.parametrize(("shape", "apart"), [("square", 1), ("hex", 1), ("triangle", 0.866)])
@given(st.integers(2, 7), st.integers(1, 7))
def test_cells_have_a_wall_exactly_when_their_centres_are_neighbours(shape, apart, columns, rows):
    grid = grid_of(shape, f"{columns}x{rows}")
    centre = grid.geometry.centre
    near = [
        (a, b) for b in grid.cells for a in range(b) if dist(centre(a), centre(b)) < apart + 0.01
    ]
    assert sorted(zip(grid.first, grid.second, strict=True)) == sorted(near)
    for cell in grid.cells:
        for wall, behind in grid.sides(cell):
            assert {grid.first[wall], grid.second[wall]} == {cell, behind}
    assert sum(len(grid.sides(cell)) for cell in grid.cells) == 2 * grid.wall_count


@pytest.mark.parametrize("rings", [2, 3, 4, 10, 25])
def test_a_circle_is_a_plane_graph_with_only_its_outer_ring_on_the_rim(rings):
    grid = grid_of("circle", str(rings))
    geometry = grid.geometry
    graph = nx.Graph(zip(grid.first, grid.second, strict=True))
    assert nx.is_connected(graph)
    assert graph.number_of_edges() == grid.wall_count
    assert len(graph) == SHAPES["circle"].count_cells(rings, rings)
    # Euler's formula: corners - edges + cells = 1.
    assert len(geometry.corners) // 2 - grid.wall_count - len(geometry.rim_cells) + len(graph) == 1
    assert {round(dist(geometry.corner(c), (rings, rings)), 3) for c in geometry.rim_ends} == {
        rings
    }


@pytest.mark.parametrize("shape", SHAPES)
def test_ends(shape):
    farthest = make_maze(shape=shape, size=6, seed="a", ends="farthest")
    assert len(farthest["solution"]) - 1 == nx.diameter(passage_graph(farthest))
    geometry = grid_of(shape, "7").geometry
    centre = geometry.centre(make_maze(shape=shape, size=7, seed="a", ends="centre")["end"])
    assert dist(centre, (geometry.width / 2, geometry.height / 2)) < 0.6
    assert None not in walled_maze(MazeSettings.from_fields({"shape": shape})).doors()


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("shape=circle&size=4x5", "one number"),
        ("shape=circle&size=1", "too small"),
        ("shape=circle&size=400", "250,000"),
        ("shape=hex&size=501", "250,000"),
        ("shape=triangle&size=1x9", "at least 2 across"),
        ("shape=hex&algo=eller", "whole grid of squares"),
        ("mask=heart&algo=division", "whole grid of squares"),
        ("algo=smash&ends=farthest", "must know its ends"),
        ("braid=101", "0 to 100"),
    ],
)
def test_what_cannot_work_is_refused(link, message):
    with pytest.raises(InputError, match=message):
        make_maze(f"#/maze?{link}")
