"""The examples in docs/reference/library.md, and the package as its users' tools see it."""

import doctest
import pydoc
import re
import subprocess
import sys
from xml.etree import ElementTree

import nbformat
import pytest
from nbclient import NotebookClient

import mazeladder
from mazeladder import Maze, draw_maze, make_maze
from tests.source import ROOT

MANUAL = (ROOT / "docs/reference/library.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```(python|pycon)\n(.*?)```", MANUAL, re.DOTALL)


@pytest.mark.filterwarnings("error")
def test_every_example_runs_and_prints_what_it_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names, runner, report = {}, doctest.DocTestRunner(verbose=False), []
    for kind, text in EXAMPLES:
        if kind == "python":
            exec(text, names)
        else:
            example = doctest.DocTestParser().get_doctest(text, names, "library.md", None, 0)
            runner.run(example, out=report.append, clear_globs=False)
            names = example.globs
    assert not report, "".join(report)
    assert 2 * len(EXAMPLES) == MANUAL.count("```")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["class.pdf", "key.png"]


def test_a_notebook_shows_the_first_example_and_outlives_an_endless_answer(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))  # So the kernel is this very Python.
    endless = "def list_walls(rows, cols):\n    while True: pass"
    checking = f"import mazeladder\nmazeladder.check_code({endless!r}).findings[0].kind"
    cells = [nbformat.v4.new_code_cell(text) for text in (EXAMPLES[0][1], checking)]
    notebook = NotebookClient(nbformat.v4.new_notebook(cells=cells), timeout=120).execute()
    (picture,), (kind,) = ([each.data for each in cell.outputs] for cell in notebook.cells)
    maze = Maze.make(size=(20, 15), seed="apple")
    assert picture == {"image/svg+xml": maze._repr_svg_(), "text/plain": repr(maze)}
    assert ElementTree.fromstring(picture["image/svg+xml"]).findall(".//{*}path")
    assert kind["text/plain"] == "'endless'"


def test_each_public_name_is_listed_explained_and_in_the_manual():
    shown = pydoc.render_doc(mazeladder, renderer=pydoc.plaintext)
    assert dir(mazeladder) == sorted(mazeladder.__all__)
    for name in mazeladder.__all__:
        assert getattr(mazeladder, name).__doc__.splitlines()[0] in shown
        assert re.search(rf"\b{name}\b", MANUAL)


def test_only_to_array_and_to_networkx_need_the_extras(tmp_path):
    script = """
import sys
sys.modules.update(numpy=None, networkx=None)
import mazeladder
assert not [name for name in sys.modules if "library" in name]
from mazeladder import *
Maze.make(mask=[[1, 1], [0, 1]]).save("a.png")
print(Maze.from_array([[0, 0], [1, 0]]).solution)
Maze.make().to_array()
"""
    ran = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True
    )
    assert ran.stdout == "[0, 1, 3]\n"
    assert "ModuleNotFoundError: import of numpy" in ran.stderr


@pytest.mark.parametrize("function", [make_maze, draw_maze])
def test_an_unknown_keyword_is_ignored_with_a_warning_at_the_callers_line(function):
    with pytest.warns(UserWarning) as caught:
        made = function(seed="a", width=4, brade=4, zzz=1)
    assert made == function(seed="a")
    assert [str(each.message).partition("ignored.")[2] for each in caught] == [
        ' Did you mean size="20x15"?',
        " Did you mean braid=?",
        "",
    ]
    assert {each.filename for each in caught} == {__file__}


@pytest.mark.filterwarnings("error")
def test_a_field_that_only_the_page_acts_on_brings_no_warning():
    assert make_maze(seed="a", mode="play", heat=1, v=1) == make_maze(seed="a")
