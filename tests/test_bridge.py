import os
import subprocess
import sys
from itertools import product

import pytest

from mazeladder import InputError
from mazeladder.bridge import Call
from mazeladder.bridge import print as print_tab
from mazeladder.catalogue import catalogue
from mazeladder.jobs import finish
from mazeladder.links.link import read_link
from mazeladder.maze.settings import ENDS, MazeSettings
from mazeladder.maze.shapes import SHAPES
from tests.source import copy_source


def test_renaming_a_key_or_an_argument_in_python_fails_tsc(tmp_path):
    source = copy_source(tmp_path)
    renamed = {
        "bridge/measures.py": ("deadEnds", "js/maze/measures.jsx"),
        "bridge/drawings.py": ("rimEnds", "js/draw/paint.js"),
        "bridge/masks.py": ("bits", "js/ui/maze-form/mask-editor.jsx"),
        "bridge/files.py": ("picture_width", "js/maze/files/open-dialog.jsx"),  # optional
        "timeline/tracks.py": ("cameFrom", "js/ladder/word-search.jsx"),
    }
    for name, (key, _) in renamed.items():
        path = source / "py/mazeladder" / name
        path.write_text(path.read_text(encoding="utf-8").replace(key, f"{key}2"), encoding="utf-8")
    generate = [sys.executable, "-m", "tools.site.for_the_page"]
    subprocess.run(generate, cwd=source, env=os.environ | {"PYTHONPATH": "py"}, check=True)
    errors = subprocess.run(["npx", "tsc"], cwd=source, capture_output=True, text=True).stdout
    assert [user for _, user in renamed.values() if user not in errors] == []


def test_the_page_can_call_only_what_is_marked_as_a_call():
    with pytest.raises(KeyError):
        Call("maze.current_maze", "{}").advance()


def is_accepted(fields):
    try:
        return bool(MazeSettings.from_fields(fields))
    except InputError:
        return False


def test_the_page_is_told_exactly_what_each_algorithm_would_be_accepted_with():
    for entry in catalogue()["maze"]["algorithms"]:
        for shape, mask, ends in product(SHAPES, ("", "heart"), ENDS):
            shapes = entry["maskedShapes" if mask else "wholeShapes"]
            fields = {"algo": entry["value"], "shape": shape, "mask": mask, "ends": ends}
            assert (shape in shapes and ends in entry["ends"]) == is_accepted(fields)


def printed(link, changes):
    return finish(print_tab.show(link, changes, {"text": "", "picked": []}, "", "a4"))


@pytest.mark.parametrize(
    ("name", "value", "keeps"),
    [
        ("paper", "letter", True),
        ("length", "5", True),
        ("level", "hard", False),
        ("size", "7", False),
    ],
)
def test_the_page_and_the_command_agree_on_what_chooses_new_puzzles(
    command, tmp_path, name, value, keeps
):
    link = "#/print?seed=a&size=6&puzzles=901,902"
    *_, said = command("print", link, f"--{name}", value, "--out", tmp_path / "a.pdf")
    for fields in (read_link(said.split()[-1]).fields, printed(link, {name: value})["fields"]):
        assert (fields["puzzles"] == "901,902") == keeps
