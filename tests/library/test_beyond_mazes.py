"""Ladders, puzzles, worksheets and the checker answer as the command does."""

import inspect
import json
import random
import re
from contextlib import suppress
from dataclasses import asdict

import networkx
import numpy
import pytest

from mazeladder import (
    DisjointSets,
    InputError,
    Ladder,
    Puzzle,
    Worksheets,
    check_code,
    check_files,
    shortest_path,
)
from mazeladder.cli import main
from mazeladder.lab.exercises import EXERCISES

WORDS = ["cat", "cot", "cog", "dot", "dog", "emu"]


@pytest.mark.parametrize(
    ("name", "function", "others"),
    [
        ("ladder", Ladder.find, {"start", "end", "all"}),
        ("puzzle", Puzzle.choose, set()),
        ("print", Worksheets.make, {"kind", "font", "solve"}),
    ],
)
def test_the_keywords_are_the_commands_flags(capfd, name, function, others):
    with suppress(SystemExit):
        main([name, "--help"])
    flags = set(re.findall(r"(?m)^  --([\w-]+)", capfd.readouterr().out)) - {"format", "out"}
    keywords = {each.replace("added_to", "with") for each in inspect.signature(function).parameters}
    assert {each.replace("-", "_") for each in flags} ^ keywords == others


def test_a_ladder_from_a_list_or_a_file(tmp_path, monkeypatch, caplog):
    ladder = Ladder.find("Cat", "dog", words=iter(WORDS))
    graph = networkx.Graph([("cat", "cot"), ("cot", "cog"), ("cot", "dot")])
    graph.add_edges_from([("cog", "dog"), ("dot", "dog")])
    assert list(ladder.all()) == sorted(networkx.all_shortest_paths(graph, "cat", "dog"))
    assert (ladder.count, str(ladder)) == (2, "cat -> cot -> cog -> dog")
    assert Ladder.find("cat", "emu", words=WORDS) is None
    assert Ladder.find("cat", "zat", words=["zat"], added_to="common").words == ["cat", "zat"]
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "full"
    path.write_text("".join(f"{word},{word}s\n" for word in WORDS))
    assert Ladder.find("cats", "dogs", words=path.relative_to(tmp_path), column=2).count == 2
    with pytest.raises(InputError, match=r"column=, encoding=, excel_tab= and added_to= need"):
        Ladder.find("cat", "dog", words=WORDS, column=2)
    with pytest.raises(InputError, match="only text, not nan"):
        Ladder.find("cat", "dog", words=[*WORDS, numpy.nan])


@pytest.mark.parametrize(
    "options",
    [{"count": 2, "seed": 0, "length": 3}, {"kind": "clue", "age": 6, "seed": "a"}, {"trail": 2}],
)
def test_puzzles_are_the_commands(command, options):
    _, lines, _ = command("puzzle", "--format=json", *(f"--{k}={v}" for k, v in options.items()))
    for puzzle, line in zip(Puzzle.choose(**options), lines.splitlines(), strict=True):
        told = json.loads(line)
        assert (puzzle.answer, puzzle.link) == (told["ladder"], told["link"])
        assert (puzzle.clues, puzzle.par) == (told.get("clues", {}), len(told["ladder"]) - 1)


@pytest.mark.parametrize(
    ("kind", "options", "lists"),
    [
        ("mazes", {"size": "5x4", "keys_per_page": 2}, {"names": ["Ana", "Ben"]}),
        ("clue-ladders", {"age": 6, "lang": "es"}, {"spelling": ["cat", "pin"]}),
        ("ladders", {}, {"own": ["Pets: cat cot dot dog"], "clues": {"cot": "A small bed"}}),
        ("book", {"sections": "1 starter hex", "author": "A class"}, {}),
    ],
)
def test_worksheets_are_the_commands_from_lists_or_files(tmp_path, command, kind, options, lists):
    files = {name: tmp_path / f"{name}.txt" for name in lists}
    for name, entries in lists.items():
        lines = map(": ".join, entries.items()) if name == "clues" else entries
        files[name].write_text("\n".join(lines))
    flags = (f"--{name.replace('_', '-')}={value}" for name, value in (options | files).items())
    _, _, said = command("print", kind, "--seed=a", *flags, "--out", tmp_path / "theirs.pdf")
    for given in (lists, files):
        sheets = Worksheets.make(kind, seed="a", **options, **given)
        sheets.save(tmp_path / "ours.pdf")
        assert (tmp_path / "ours.pdf").read_bytes() == (tmp_path / "theirs.pdf").read_bytes()
        assert said.endswith(f"{sheets.link}\n")
    assert Worksheets.make(sheets.link).link == sheets.link


def test_worksheets_refuse_in_terms_of_keywords(tmp_path):
    with pytest.raises(InputError, match=r"per_page= does not apply to a book\. Use sections="):
        Worksheets.make("book", per_page=2)
    with pytest.raises(InputError, match="names_column= needs names= with a file"):
        Worksheets.make(names=["Ana"], names_column=2)
    with pytest.raises(InputError, match="too long for a name"):
        Worksheets.make(names=["a" * 61])
    sheets = Worksheets.make(size=4, names=["张伟"])
    with pytest.raises(InputError, match=r"must end with one of: \.pdf"):
        sheets.save(tmp_path / "a.png")
    with pytest.raises(InputError, match=r"fonts= needs a \.ttf"):
        sheets.save(tmp_path / "a.pdf", fonts=tmp_path / "none.ttf")


def test_a_dict_is_a_term_or_is_refused():
    sheets = Worksheets.make(
        "ladders", spelling={"Autumn": ["cat", "hat"], "Spring": "rain, train"}, week="spring"
    )
    assert "Words to learn: rain, train" in sheets._repr_svg_()
    with pytest.raises(TypeError, match="names= cannot be a dict"):
        Worksheets.make(names={"Red": ["Ana"]})
    with pytest.raises(TypeError, match="spelling= cannot be a dict"):
        Puzzle.choose(spelling={"Autumn": ["cat"]})


def test_a_keyword_of_another_kind_of_sheet_is_pointed_out(caplog):
    Worksheets.make(count=1, size=4, spelling=["cat"], qr=False)
    assert caplog.messages == ["spelling= does not apply to “mazes”, so it is ignored."]


def test_a_files_name_is_not_marked_as_code():
    with pytest.raises(TypeError, match="check_files"):
        check_code("class 3/ana.py")


def test_verdicts_are_the_commands(tmp_path, command):
    walls = EXERCISES["walls"]
    (tmp_path / "right.py").write_text(walls.model or walls.working)
    (tmp_path / "wrong.py").write_text("def list_walls(rows, cols):\n    return []")
    right, wrong = verdicts = check_files(tmp_path)
    assert right and not wrong
    for verdict, line in zip(
        verdicts, command("check", tmp_path, "--format=json")[1].splitlines(), strict=True
    ):
        findings = [each._asdict() for each in verdict.findings]
        assert asdict(verdict) | {"findings": findings} == json.loads(line)
    assert check_code((tmp_path / "wrong.py").read_text()).findings == wrong.findings


def test_code_that_never_returns_to_python_is_ended():
    verdict = check_code("def list_walls(rows, cols):\n    return 9**9**9", seconds=1)
    assert [finding.kind for finding in verdict.findings] == ["unfinished"]


def test_disjoint_sets_and_shortest_paths_agree_with_networkx():
    graph, sets = networkx.gnm_random_graph(40, 35, seed=1), DisjointSets(numpy.int8(40))
    for a, b in numpy.array(graph.edges):
        assert sets.connected(a, b) != sets.union(a, b)
    assert sets.sets() == sorted(map(sorted, networkx.connected_components(graph)))
    assert sets.count == networkx.number_connected_components(graph)
    named = networkx.relabel_nodes(graph, lambda number: frozenset([number]))
    for start, goal in (random.Random(seed).choices(list(named), k=2) for seed in range(50)):
        path = shortest_path(start, goal, named.neighbors)
        if networkx.has_path(named, start, goal):
            assert path in networkx.all_shortest_paths(named, start, goal)
        else:
            assert path is None


@pytest.mark.parametrize("item", [-1, 3, 1.0, "1"])
def test_disjoint_sets_refuse_what_is_not_an_item(item):
    sets = DisjointSets(3)
    for call in (sets.find, lambda a: sets.union(0, a), lambda a: sets.connected(a, 0)):
        with pytest.raises(InputError, match="There is no item"):
            call(item)
    with pytest.raises(InputError, match="whole number"):
        DisjointSets(-1)
