import json

import pytest

from mazeladder import draw_maze, make_maze


def test_flags_and_a_link_give_the_same_maze(command):
    expected = (0, draw_maze(size="7x3", seed="-7"), "")
    assert command("maze", "--size", "7x3", "--seed", "-7") == expected
    assert command("maze", "https://example.org/m/#/maze?size=7x3&seed=-7&v=1") == expected


def test_a_picked_seed_is_reported_apart_from_the_maze(command):
    _, output, errors = command("maze", "--size", "4")
    assert output == draw_maze(size=4, seed=errors.split()[-1])


def test_count_numbers_the_seeds(command):
    _, output, _ = command("maze", "--size", "3", "--seed", "a", "--count", "3", "--format", "json")
    assert list(map(json.loads, output.splitlines())) == [
        make_maze(size=3, seed=f"a-{number}") for number in (1, 2, 3)
    ]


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
