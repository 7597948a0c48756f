import json

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeladder import InputError, draw_maze, make_maze
from mazeladder.maze.formats.reading.maze_file import MazeChoices, maze_in, open_maze_file

HASHES = "# #####\n#   # #\n# # # #\n# #    \n#######\n"
TWO_DOORS = "# ###\n#   #\n### #\n"


def read_text_maze(data, **chosen):
    choices = MazeChoices(**chosen)
    return maze_in(open_maze_file(data, choices), choices)


def read_maze_file(data):
    opened = open_maze_file(data, MazeChoices())
    return opened if isinstance(opened, dict) else {"drawn": read_text_maze(data).to_field()}


def reopened(text):
    return make_maze(**read_maze_file(text.encode()))


def respelled(text, wall, corridor):
    return text.translate({ord("#"): wall, ord(" "): corridor})


@given(
    st.sampled_from(["2x1", "1x2", "2x2", "7x4", "12x12"]),
    st.sampled_from(["corners", "farthest", "centre"]),
    st.sampled_from(["blocks", "squares"]),
    st.booleans(),
    st.booleans(),
    st.integers(),
)
def test_our_own_text_reads_back_as_the_same_maze(size, ends, style, solve, masked, seed):
    fields = {"size": size, "ends": ends, "seed": seed, "braid": 30}
    if masked:
        fields |= {"size": "14x12", "mask": "heart"}
    text = draw_maze(**fields, style=style, solve=solve)
    trimmed = "\n".join(line.rstrip() for line in text.splitlines())
    assert reopened(text)["code"] == make_maze(**fields)["code"]
    if ends == "corners":
        assert reopened(trimmed)["code"] == make_maze(**fields)["code"]


@given(st.integers(2, 7), st.integers(1, 7), st.randoms())
def test_any_squares_are_solved_as_networkx_solves_them(across, down, chance):
    graph = nx.grid_2d_graph(down, across)
    start, end = chance.sample(sorted(graph), 2)
    graph.remove_nodes_from(
        [at for at in graph if at not in (start, end) and chance.random() < 0.3]
    )
    signs = dict.fromkeys(graph, "-") | {start: "S", end: "E"}
    text = "\n".join("".join(signs.get((y, x), "@") for x in range(across)) for y in range(down))
    if len(graph) == 2 == across * down:
        return  # "SE" is in no notation in particular.
    maze = reopened(text)
    assert bool(maze["solution"]) == nx.has_path(graph, start, end)
    if maze["solution"] and maze["columns"] == across:
        assert len(maze["solution"]) == nx.shortest_path_length(graph, start, end) + 1
    assert reopened(draw_maze(maze["link"], solve=True))["code"] == maze["code"]


@pytest.mark.parametrize(
    "data",
    [
        HASHES.replace("\n", "\r\n").encode("utf-8-sig"),
        HASHES.replace("\n", "\r").encode(),
        HASHES.encode("utf-16"),
        ("\n" + HASHES + "\n  \n\n").encode(),
        HASHES.rstrip().encode(),
        HASHES.replace("\n", "  \t\n").encode(),
        "".join(f"    {line}\n" for line in HASHES.splitlines()).encode(),
        HASHES.replace("    \n", "\n").encode(),
        respelled(HASHES, "#", "\xa0").encode(),
        respelled(HASHES, "#", ".").encode(),
        respelled(HASHES, "1", "0").encode(),
        respelled(HASHES, "1, ", "0, ").encode(),
        respelled(HASHES, "1.0;", "0.0;").encode(),
        f"```text\n{HASHES}```\n".encode(),
        respelled(HASHES, "@", "-").encode(),
        respelled(HASHES, "█", " ").encode(),
        respelled(HASHES, "██", "  ").encode("cp437"),
        respelled(HASHES, "■", "  ").encode(),
        respelled(HASHES, "■", " ").encode(),
    ],
)
def test_how_a_file_was_saved_makes_no_difference(data):
    assert read_text_maze(data) == read_text_maze(HASHES.encode())


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        (TWO_DOORS, (0, 1), (2, 3)),
        ("# ###\n#E S#\n### #", (1, 3), (1, 1)),
        ("# ###\n#  S#\n### #", (1, 3), (0, 1)),
        ("#####\n#   #\n#####", (1, 1), (1, 3)),
        ("#####\n#   #\n### #", (1, 1), (2, 3)),
        ("-@-\n---\n@@-", (0, 0), (2, 2)),
        ("   \n## \n#  ", (0, 0), (2, 2)),
    ],
)
def test_the_ends_are_marks_or_gaps_or_corners(text, start, end):
    maze = read_text_maze(text.encode())
    assert (divmod(maze.start, maze.across), divmod(maze.end, maze.across)) == (start, end)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("---\n--\n---", "line 2, column 3: this row has 2"),
        ("----\n---\n---", "line 1, column 4: this row has 4"),
        ("# ###\n# #\n### #", "line 2, column 4: this row has 3"),
        (TWO_DOORS + "\n" + TWO_DOORS, "line 4, column 1: this row is empty"),
        ("\n-@-\n-#-", "line 3, column 2: it is not clear whether “#”"),
        ("0 1 0 0\n0 q 0 1\n0 1 q 0", "line 2, column 3: .* “q”"),
        ("# ###\n#\t  #\n### #", "line 2, column 2: .* a tab"),
        ("██  ██\n██\u200b ██\n██  ██", r"line 2, column 3: .*U\+200B"),
        ("Dear reader,\nthere is no maze today.", "No maze was found"),
        ("@--\n---", "line 1, column 1: the start is inside a wall"),
        ("0,0\n0,1", "line 2, column 3: the end is inside a wall"),
        ("S-S\n--E", "line 1, column 3: this is a second start"),
        ("# # #\n#   #\n### #", "line 3, column 4: the border has 3 gaps"),
        (" \n\n", "empty"),
        ("PK\0\0", "not a text file"),
        pytest.param("-" * 2001, "2,000", id="wide"),
        pytest.param("-\n" * 100_000, "2,000", id="tall"),
        pytest.param(("-" * 1001 + "\n") * 1000, "1,000,000", id="large"),
        ('{"version": 2, "fields": {"seed": "a"}}', "too old"),
        ('{"fields": {"seed": 7}}', "not a maze saved"),
        ('{"name": "package"}', "not a maze saved"),
        ('{"fields": {"se', "line 1, column 13: this file is damaged"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_maze_file(text.encode())


def test_our_json_opens_again():
    maze = make_maze(shape="hex", size=6, seed="a", braid=50)
    assert reopened(json.dumps(maze)) == reopened(json.dumps({"link": maze["link"]})) == maze


def test_a_damaged_drawn_field_is_refused():
    field = read_maze_file(TWO_DOORS.encode())["drawn"]
    squares = field.split(".", 2)[2]
    for damaged in (field[:-3], "x", f"0.13.{squares}", f"1.1.{squares}", f"1.99.{squares}"):
        with pytest.raises(InputError, match="damaged"):
            make_maze(drawn=damaged)


def test_our_own_picture_is_refused_as_a_picture(command, tmp_path):
    command("maze", "--seed", "a", "--out", tmp_path / "a.svg")
    status, _, said = command("solve", tmp_path / "a.svg")
    assert (status, "picture" in said) == (2, True)
