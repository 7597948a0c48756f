import inspect
import json
import pickle
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime
from random import Random
from xml.etree import ElementTree

import networkx
import numpy
import pypdfium2
import pytest
from PIL import Image

from mazeladder import InputError, Maze, draw_maze, make_maze, shortest_path
from mazeladder.links.versions import NEEDS
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.solvers import SOLVERS
from tests.source import ROOT

KINDS = {
    "square": {"size": "7x5"},
    "hex": {"shape": "hex", "size": "6x5"},
    "triangle": {"shape": "triangle", "size": "9x4"},
    "circle": {"shape": "circle", "size": 4},
    "masked": {"size": 12, "mask": "star"},
    "masked circle": {"shape": "circle", "size": 6, "mask": "ring"},
    "woven": {"size": 9, "weave": 100},
    "braided": {"size": 8, "braid": 100, "ends": "farthest"},
    "tricky": {"size": 7, "tricky": 1, "ends": "farthest", "weave": 50},
}
SQUARES = ("square", "masked", "braided")
every_kind = pytest.mark.parametrize("fields", KINDS.values(), ids=KINDS)


def random_tree(grid, random):
    graph = networkx.Graph()
    graph.add_weighted_edges_from((a, b, random.random()) for a, b in grid.walls)
    return networkx.minimum_spanning_edges(graph, data=False)


def replayed(maze):
    opened = set()
    for action, cells in maze.making_steps():
        if action in ("open", "close"):
            assert (cells in opened) == (action == "close")
            opened ^= {cells}
        elif action == "keep":
            assert cells[1] in maze.adjacent(cells[0])
        else:
            assert len(cells) == 1 and cells[0] in maze.cells
    return sorted(opened)


def test_every_field_of_a_link_is_a_keyword_or_only_for_the_page():
    for_the_page = {"heat", "mode", "watch", "solver", "rank", "compress", "small-steps", "ask"}
    keywords = set(inspect.signature(Maze.make).parameters) - {"link", "style"}
    assert keywords == set(NEEDS["maze"]) - for_the_page - {"step"}


@pytest.mark.parametrize(
    "fields",
    [
        *({"seed": "a", **each} for each in KINDS.values()),
        {"seed": 0, "reveal": "heart", "size": 16},
        {"seed": "a", "start": 3, "end": 9, "algo": "prim"},
        {"seed": "a", "look": "rounded", "thickness": "thin", "palette": "fire", "theme": "mixed"},
        {"daily": "2027-03-29"},
        {"trail": 3},
        {"drawn": "0.11.4x3.eNrjjQcAAHsAbQ"},
    ],
)
def test_a_maze_is_that_of_the_command(fields):
    maze, expected = Maze.make(**fields), make_maze(**fields)
    for name in ("code", "link", "shape", "start", "end", "solution"):
        assert getattr(maze, name) == expected[name]
    assert list(map(list, maze.passages)) == expected["passages"]
    assert maze.measures._asdict() == expected["measures"]
    assert maze.styled(solve=True).to_svg() == draw_maze(format="svg", solve=True, **fields)
    assert {Maze.make(maze.link), pickle.loads(pickle.dumps(maze))} == {maze}


def test_pythons_own_values_mean_what_a_links_text_does():
    size, seed = numpy.array([6, 4]), numpy.int64(7)
    maze = Maze.make(size=size, seed=seed, start=(seed - 6, 2), solve=numpy.True_)
    assert maze.to_svg() == Maze.make("#/maze?size=6x4&seed=7&start=8&solve=1").to_svg()
    for day in (date(2027, 3, 29), datetime(2027, 3, 29, 12)):
        assert Maze.make(daily=day) == Maze.make(daily="2027-03-29")
    assert maze != Maze.make(maze.link, start=0)


@pytest.mark.parametrize(
    "call",
    [
        lambda: Maze.make(width=4),
        lambda: Maze.make((4, 4)),
        lambda: Maze(size=4),
        lambda: Maze.make(seed=Random(1)),
        lambda: Maze.from_networkx([[0, 1]]),
    ],
)
def test_a_wrong_call_is_a_type_error(call):
    with pytest.raises(TypeError):
        call()


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"size": (1, 2, 3)}, "not a size"),
        ({"size": 2.5}, "not a size"),
        ({"braid": 0.5}, "whole number"),
        ({"braid": True}, "whole number"),
        ({"palette": "pink"}, "no palette"),
        ({"size": 4, "start": (0, 4)}, r"no cell \(0, 4\)"),
        ({"size": 4, "start": -1}, "no cell -1"),
        ({"mask": [[1, 1], [1]]}, "same length"),
        ({"mask": [1, 1]}, "same length"),
        ({"mask": numpy.ones((3, 3, 3))}, "Only 0 and 1"),
        ({"mask": [[0, 255]]}, "Row 0 .*255"),
        ({"mask": numpy.ones((1, 5000))}, "too big"),
        ({"drawn": "0.11.4x3.eNrjjQcAAHsAbQ", "size": 4}, "so size= cannot"),
        ({"size": 4, "algo": lambda *_: [(3, 4)]}, "3 and 4: they are not adjacent"),
        ({"size": 4, "algo": lambda *_: [(15, 16)]}, "no cell 16"),
        ({"algo": lambda *_: [3]}, "pair of cells, not 3"),
        ({"algo": lambda *_: None}, "must yield"),
        ({"algo": lambda *_: [], "tricky": 1}, "join all cells"),
        ({"algo": random_tree, "reveal": "heart"}, "generator of its own"),
    ],
)
def test_a_wrong_value_is_refused(fields, said):
    with pytest.raises(InputError, match=said):
        Maze.make(**fields)


@every_kind
def test_cells_and_graphs_agree_with_networkx(fields):
    maze = Maze.make(seed="a", **fields)
    graph = maze.to_networkx()
    assert sorted(graph) == maze.cells
    for cell in maze.cells:
        assert maze.cell_at(*maze.position(cell)) == cell
        assert sorted(maze.neighbors(maze.position(cell))) == sorted(graph[cell])
    path = shortest_path(maze.start, maze.end, maze.neighbors)
    assert len(path) == len(networkx.shortest_path(graph, maze.start, maze.end))
    back = Maze.from_networkx(graph)
    assert (back, back.code, back.to_svg()) == (maze, maze.code, maze.to_svg())


def test_a_generator_that_leaves_cells_out_is_told_so(caplog):
    Maze.make(size=4, algo=random_tree)
    assert caplog.messages == []
    assert Maze.make(size=4, algo=lambda *_: [(0, 1)]).solution is None
    assert "cannot be reached" in caplog.text


def test_a_position_is_a_row_and_a_column_or_a_ring_and_a_place():
    assert Maze.make(size=(5, 3)).position(7) == (1, 2)
    circle = Maze.make(shape="circle", size=3)
    assert [circle.position(cell) for cell in (0, 1, 6, 7)] == [(0, 0), (1, 0), (1, 5), (2, 0)]
    with pytest.raises(InputError, match="no cell 0"):
        Maze.make(mask="heart").neighbors(0)


def test_a_graph_of_positions_is_a_maze_with_a_link():
    graph = networkx.grid_2d_graph(3, 4)
    graph.remove_node((1, 1))
    maze = Maze.from_networkx(graph, start=(2, 0), end=(0, 2))
    assert (maze.size, len(maze.cells), maze.walls, len(maze.solution)) == ((4, 3), 11, [], 5)
    assert Maze.make(maze.link) == maze
    graph.add_edge((0, 1), (2, 1))
    with pytest.raises(InputError, match=r"\(0, 1\) and \(2, 1\): they are not adjacent"):
        Maze.from_networkx(graph)
    with pytest.raises(InputError, match="Give the maze's size"):
        Maze.from_networkx(networkx.path_graph(4))
    assert Maze.from_networkx(networkx.path_graph(4), size=(4, 1)).solution == [0, 1, 2, 3]


@pytest.mark.parametrize("kind", SQUARES)
def test_an_array_is_the_text_in_numbers_and_reads_back(kind):
    maze = Maze.make(seed="a", **KINDS[kind])
    array = maze.to_array()
    assert array.tolist() == [[sign == "█" for sign in row[::2]] for row in str(maze).split("\n")]
    start, end = (2 * numpy.array(maze.position(cell)) + 1 for cell in (maze.start, maze.end))
    back = Maze.from_array(array, start=start, end=end)
    assert (back, back.code, Maze.make(back.link)) == (maze, maze.code, maze)


def test_an_end_on_an_unbroken_outer_wall_is_a_door_as_in_mazelib():
    grid = numpy.ones((5, 5), numpy.int8)
    grid[1, 1:4] = grid[1:4, 3] = grid[3, 1:4] = 0
    assert (Maze.from_array(grid).to_array() == grid).all()
    maze = Maze.from_array(grid, start=(3, 0), end=(0, 1))
    assert maze.solution == [2, 3, 1, 0]
    assert numpy.argwhere(maze.to_array() != grid).tolist() == [[0, 1], [3, 0]]
    with pytest.raises(InputError, match="start is inside a wall"):
        Maze.from_array(grid, start=(2, 2))


def test_an_array_of_blocks_comes_back_as_it_came():
    blocks = [[0, 0, 1, 0], [1, 0, 1, 0], [0, 0, 0, 0]]
    maze = Maze.from_array(blocks)
    assert (maze.to_array().tolist(), maze.solution) == (blocks, [0, 1, 5, 9, 10, 11])
    with pytest.raises(InputError, match="no steps"):
        maze.making_steps()


@pytest.mark.parametrize("shape", ["square", "hex", "triangle"])
def test_an_array_masks_cell_for_cell(shape):
    mask = numpy.ones((4, 7), bool)
    mask[0, 4:] = False
    maze = Maze.make(shape=shape, mask=mask)
    assert [list(maze.position(cell)) for cell in maze.cells] == numpy.argwhere(mask).tolist()
    assert Maze.make(maze.link) == maze
    assert len(Maze.make(mask=mask, size=(14, 8)).cells) == 4 * mask.sum()


@pytest.mark.parametrize("kind", KINDS)
def test_a_users_generator_works_on_every_kind_of_grid(kind, tmp_path):
    maze = Maze.make(seed="a", algo=random_tree, **KINDS[kind])
    assert networkx.is_tree(maze.to_networkx()) == (kind != "braided")
    assert maze == Maze.make(seed="a", algo=random_tree, **KINDS[kind])
    assert maze != Maze.make(seed="b", algo=random_tree, **KINDS[kind])
    assert replayed(maze) == maze.passages
    if kind in SQUARES:
        maze.save(tmp_path / "own.json")
        assert Maze.make(maze.link) == maze == Maze.read(tmp_path / "own.json")
    else:
        assert (maze.link, str(maze)) == (None, repr(maze))
        for refused in ("own.json", "own.txt"):
            with pytest.raises(InputError, match="square"):
                maze.save(tmp_path / refused)
        with pytest.raises(InputError, match="square"):
            maze.to_array()


@pytest.mark.parametrize(
    "fields",
    [
        *({"algo": algo, "size": "7x6"} for algo in ALGORITHMS),
        *KINDS.values(),
        {"algo": "wilson", "size": "9x1"},
        {"algo": "prim", "size": 9, "weave": 100, "braid": 50},
        {"reveal": "heart", "size": 12},
    ],
)
def test_the_steps_of_making_end_in_the_maze(fields):
    maze = Maze.make(seed="a", **fields)
    assert replayed(maze) == maze.passages


def test_kruskal_looks_at_each_wall_once():
    maze = Maze.make(size=6, seed="a")
    steps = sorted(maze.making_steps())
    assert steps == [*(("keep", w) for w in maze.walls), *(("open", p) for p in maze.passages)]


@pytest.mark.parametrize("solver", SOLVERS)
def test_the_steps_of_solving_end_in_the_path(solver):
    maze = Maze.make(size=8, seed="a", shape="hex")
    *steps, last = maze.solving_steps(solver)
    assert last == ("path", tuple(networkx.shortest_path(maze.to_networkx(), 0, 63)))
    assert set(last.cells[1:-1]) <= {step.cells[0] for step in steps}
    assert list(Maze.make(size=3, algo=lambda *_: []).solving_steps(solver))[-1] == ("path", ())


def test_reading_reports_its_guesses_in_terms_of_keywords(caplog):
    path = ROOT / "tests/cases/mazes/marks_ab.txt"
    maze = Maze.read(path)
    assert "To choose, use start= and end=." in caplog.text
    assert Maze.make(maze.link) == maze and maze.solution
    with pytest.raises(InputError, match="cannot be at “999,0”"):
        Maze.read(path, start=(999, 0))


def test_each_format_holds_the_maze(tmp_path, command):
    maze = Maze.make(size=(8, 5), seed="a", solve=True)
    for suffix in ("svg", "txt", "json", "pdf"):
        ours, theirs = tmp_path / f"ours.{suffix.upper()}", tmp_path / f"theirs.{suffix}"
        maze.save(ours)
        command("maze", maze.link, "--solve", "--out", theirs)
        assert ours.read_bytes() == theirs.read_bytes()
    assert Maze.read(tmp_path / "ours.TXT") == maze
    assert json.loads((tmp_path / "ours.JSON").read_text())["code"] == maze.code
    own = Maze.make(shape="hex", size=4, algo=random_tree, lang="es")
    own.save(tmp_path / "own.pdf")
    text = pypdfium2.PdfDocument(tmp_path / "own.pdf")[0].get_textpage().get_text_range()
    assert own.code in text and "Laberinto" in text


def test_a_png_has_the_walls_of_the_array(tmp_path):
    maze = Maze.make(size=(8, 5), seed="a")
    maze.save(tmp_path / "a.png", pixels=420)
    picture = numpy.array(Image.open(tmp_path / "a.png").convert("L"))
    ink = numpy.argwhere(picture < 20)
    (top, left), (bottom, right) = ink.min(axis=0) + 1, ink.max(axis=0) - 1
    rows, columns = numpy.linspace(top, bottom, 11), numpy.linspace(left, right, 17)
    sampled = picture[numpy.ix_(rows.round().astype(int), columns.round().astype(int))]
    assert picture.shape[1] == 420 and ((sampled < 128) == maze.to_array()).all()


def test_a_refused_save_leaves_no_file_and_threads_can_save_together(tmp_path):
    maze = Maze.make(size=4)
    for name, options in (("a.gif", {}), ("a.svg", {"pixels": 99}), ("a.png", {"pixels": 10**5})):
        with pytest.raises(InputError):
            maze.save(tmp_path / name, **options)
    with pytest.raises(InputError, match="Add fonts="):
        Maze.make(size=4, seed="迷宫").save(tmp_path / "a.pdf")
    assert not list(tmp_path.iterdir())
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(maze.save, [tmp_path / f"{number}.svg" for number in range(20)]))
    assert [path.read_text() for path in tmp_path.iterdir()] == [maze.to_svg()] * 20


def test_a_notebooks_picture_is_on_white_has_no_ids_and_stays_small():
    svg = Maze.make(size=(100, 30), theme="bee", solve=True)._repr_svg_()
    root = ElementTree.fromstring(svg)
    assert (root[0].get("fill"), root[0].get("width")) == ("#fff", root.get("viewBox").split()[2])
    assert int(root.get("height")) < int(root.get("width")) <= 700
    assert not re.search(r"\bid=|url\(|href", svg)
    assert "too large" in ElementTree.fromstring(Maze.make(size=101)._repr_svg_())[1].text
