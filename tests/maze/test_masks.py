import zlib
from base64 import urlsafe_b64encode

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeladder import InputError, make_maze
from mazeladder.maze.bitmap import Bitmap
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.shapes.outlines import OUTLINES
from tests.oracles import passage_graph

bits = st.lists(st.integers(0, 1), min_size=36, max_size=36).filter(lambda row: sum(row) > 1)
ON_ANY_GRID = [name for name, a in ALGORITHMS.items() if a.perfect and not a.whole_squares_only]


@given(bits)
def test_a_bitmap_survives_packing(row):
    bitmap = Bitmap(9, 4, bytes(row))
    assert Bitmap.unpack(bitmap.pack(), "mask") == bitmap


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("algo", ON_ANY_GRID)
@settings(max_examples=12)
@given(bits, st.integers())
def test_any_mask_gives_one_perfect_maze_that_holds_its_cells(shape, algo, row, seed):
    if shape == "circle":
        row[14] = row[21] = 1  # The corners of a mask lie outside a circle.
    maze = make_maze(
        shape=shape, size=6, algo=algo, seed=seed, mask=Bitmap(6, 6, bytes(row)).pack()
    )
    graph = passage_graph(maze)
    assert nx.is_tree(graph)
    assert maze["cells"] == len(graph)
    assert shape == "circle" or {cell for cell, bit in enumerate(row) if bit} <= set(graph)
    assert make_maze(maze["link"]) == maze


def test_pieces_are_joined_by_the_shortest_corridor():
    mask = Bitmap(5, 3, bytes([1, 0, 0, 0, 1, 1, 1, 0, 1, 1, 1, 0, 0, 0, 1])).pack()
    assert set(passage_graph(make_maze(size="5x3", mask=mask))) == {0, 4, 5, 6, 7, 8, 9, 10, 14}


@pytest.mark.parametrize("name", OUTLINES)
def test_a_built_in_outline_cuts_cells_away(name):
    most = {"room": 385, "disc": 333}.get(name, 330)
    assert 130 < make_maze(mask=name)["cells"] < most


BOMB = urlsafe_b64encode(zlib.compress(bytes(10_000_000), 9)).decode().rstrip("=")


@pytest.mark.parametrize(
    ("mask", "message"),
    [
        ("blob", "no mask called"),
        (Bitmap(9, 9, bytes([1, 0, 1]) * 27).pack()[:-3], "damaged"),
        (Bitmap(2, 2, bytes(4)).pack(), "fewer than 2"),
        (f"20x20.{BOMB}", "damaged"),
        (f"9000x9000.{BOMB}", "1,000,000"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_mask_is_refused(mask, message):
    with pytest.raises(InputError, match=message):
        make_maze(mask=mask)
