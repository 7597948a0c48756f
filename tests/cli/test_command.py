import json

import pypdfium2
import pytest

from mazeladder import draw_maze, make_maze
from mazeladder.maze.generators import ALGORITHMS


def test_flags_and_a_link_give_the_same_maze(command):
    expected = (0, draw_maze(size="7x3", seed="-7"), "")
    assert command("maze", "--size", "7x3", "--seed", "-7") == expected
    assert command("maze", "https://example.org/m/#/maze?size=7x3&seed=-7&v=1") == expected


def test_a_picked_seed_is_reported_apart_from_the_maze(command):
    _, output, errors = command("maze", "--size", "4")
    assert output == draw_maze(size=4, seed=errors.split()[-1])


@pytest.mark.parametrize("algo", ALGORITHMS)
def test_every_algorithm_makes_the_same_mazes_in_a_batch_as_alone(command, algo):
    _, output, _ = command("maze", "--algo", algo, "--seed", "a", "--count", 3, "--format", "json")
    assert list(map(json.loads, output.splitlines())) == [
        make_maze(algo=algo, seed=f"a-{number}") for number in (1, 2, 3)
    ]


@pytest.mark.parametrize("algo", ALGORITHMS)
@pytest.mark.parametrize("size", ["4x6", "5x4", "5x5"])
def test_even_and_odd_sizes_have_a_whole_border_but_for_two_doors(command, algo, size):
    lines = command("maze", "--algo", algo, "--size", size, "--seed", "a")[1].splitlines()
    rows = [line[::2] for line in lines]
    assert (rows[0].count(" "), rows[-1].count(" ")) == (1, 1)
    assert {row[0] + row[-1] for row in rows} == {"██"}


def test_every_field_has_a_flag(command):
    fields = {"shape": "hex", "seed": "a", "braid": 40, "ends": "farthest", "mask": "heart"}
    flags = [f"--{name}={value}" for name, value in fields.items()]
    expected = draw_maze(**fields, solve=True, format="svg")
    assert command("maze", *flags, "--solve", "--format", "svg") == (0, expected, "")


def test_solve_gives_the_files_own_squares(command, tmp_path):
    file = tmp_path / "maze.txt"
    for text, status, squares in [
        ("██  ██████\n██      ██\n██████  ██\n", 0, [[0, 1], [1, 1], [1, 2], [1, 3], [2, 3]]),
        ("-@\n--\n", 0, [[0, 0], [1, 0], [1, 1]]),
        ("-@\n@-\n", 1, None),
    ]:
        file.write_text(text, encoding="utf-8")
        found, output, _ = command("solve", file, "--format", "json")
        assert (found, json.loads(output)) == (status, {"squares": squares})


def test_a_large_maze_is_solved_from_its_own_text_twice(command, tmp_path):
    first, second = tmp_path / "maze.txt", tmp_path / "solved.txt"
    command("maze", "--size", 200, "--seed", "a", "--out", first)
    assert command("solve", first, "--out", second) == (0, "", "")
    squares = json.loads(command("solve", second, "--format", "json")[1])["squares"]
    assert len(squares) == 2 * len(make_maze(size=200, seed="a")["solution"]) + 1


@pytest.mark.parametrize("name", ["maze #1.txt", "maze.json"])
def test_maze_opens_what_it_saved(command, tmp_path, name):
    command("maze", "--seed", "a", "--out", tmp_path / name)
    assert command("maze", tmp_path / name, "--solve") == (0, draw_maze(seed="a", solve=True), "")


def test_flags_cannot_change_a_drawn_maze(command, tmp_path):
    (tmp_path / "maze.txt").write_text("-@\n--\n")
    status, _, errors = command("maze", tmp_path / "maze.txt", "--braid", 50)
    assert (status, "--braid" in errors) == (2, True)


def test_the_extension_implies_the_format(command, tmp_path):
    assert command("maze", "--seed", "a", "--out", tmp_path / "m.json") == (0, "", "")
    assert json.loads((tmp_path / "m.json").read_text()) == make_maze(seed="a")
    assert [path.name for path in tmp_path.iterdir()] == ["m.json"]


def test_a_refusal_leaves_the_old_file_alone(command, tmp_path):
    old = tmp_path / "m.txt"
    old.write_text("precious")
    assert command("maze", "--seed", "a" * 199, "--count", "3", "--out", old)[0] == 2
    assert old.read_text() == "precious"


def test_no_ladder_is_status_1_and_still_json(command):
    status, output, _ = command("ladder", "ocean", "zebra", "--format", "json")
    assert (status, json.loads(output)) == (1, {"ladder": None, "count": 0})


def test_a_ladder_link(command):
    assert command("ladder", "#/ladder?from=cat&to=cot&words=common&v=1") == (0, "cat -> cot\n", "")


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["juggle"],
        ["maze", "--size", "1"],
        ["maze", "--size", "a\nb"],
        ["maze", "--count", "0"],
        ["maze", "--format", "gif"],
        ["maze", "--out", "m.gif"],
        ["maze", "--out", "no/such/folder/m.txt"],
        ["maze", "not a link"],
        ["maze", "--shape", "hex"],
        ["maze", "--count", "2", "--format", "svg"],
        ["solve", "no-such-file"],
        ["solve", "README.md"],
        ["ladder", "cold"],
        ["ladder", "cold", "qqqq"],
        ["ladder", "#/ladder?from=cat&to=cot&words=README.md"],
        ["words", "no-such-file"],
        ["words", "."],
        ["serve", "--port", "99999"],
    ],
    ids=" ".join,
)
def test_bad_input_is_status_2_and_one_line(command, arguments):
    status, output, errors = command(*arguments)
    assert (status, output, errors.count("\n")) == (2, "", 1)


def test_a_batch_as_pdf_has_a_page_a_maze(command, tmp_path):
    assert command("maze", "--seed", "a", "--count", "3", "--out", tmp_path / "m.pdf")[0] == 0
    assert len(pypdfium2.PdfDocument(tmp_path / "m.pdf")) == 3


@pytest.mark.parametrize(
    ("tab", "fields", "name"),
    [
        ("maze", "size=4&seed=a", "out.json"),
        ("ladder", "from=cat&to=dog", "out.json"),
        ("print", "size=4&seed=a&puzzles=1", "out.pdf"),
    ],
)
def test_a_links_mode_makes_no_difference(command, tmp_path, tab, fields, name):
    written = set()
    for mode in ("", "&mode=play", "&mode=watch&step=end"):
        assert command(tab, f"#/{tab}?{fields}{mode}&v=1", "--out", tmp_path / name)[0] == 0
        written.add((tmp_path / name).read_bytes())
    assert len(written) == 1


@pytest.mark.parametrize(("letters", "status"), [(250, 0), (300, 2)])
def test_a_long_file_name_is_written_or_refused_cleanly(command, tmp_path, letters, status):
    out = tmp_path / f"{'a' * letters}.txt"
    assert command("maze", "--seed", "a", "--out", out)[0] == status
    assert list(tmp_path.iterdir()) == ([] if status else [out])
