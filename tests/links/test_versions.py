import pytest

from mazeladder import InputError
from mazeladder.jobs import finish
from mazeladder.lab.exercises import EXERCISES
from mazeladder.links.link import read_link, write_link
from mazeladder.links.versions import NEEDS, Needs
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.settings import ENDS
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.shapes.outlines import OUTLINES
from mazeladder.words.word_list import BUNDLED_LISTS
from mazeladder.worksheets.book.choosing import choose_book
from mazeladder.worksheets.booklet import make_booklet
from mazeladder.worksheets.choosing.sets import choose_items
from mazeladder.worksheets.settings import KIND_FIELDS, KINDS, PRINT_LEVELS, PrintSettings
from tests.golden import GOLDEN, GOLDEN_PRINT


@pytest.fixture
def later_release(monkeypatch):
    monkeypatch.setitem(NEEDS["maze"], "twist", Needs(2, {"0": 1}))
    monkeypatch.setitem(NEEDS["maze"], "paint", Needs(1))
    monkeypatch.setitem(NEEDS["maze"], "mask", Needs(1, {"heart": 1, "whale": 3}))


@pytest.mark.parametrize(
    ("fields", "version"),
    [
        ({}, 1),
        ({"seed": "a", "paint": "red", "mask": "heart"}, 1),
        ({"twist": ""}, 1),
        ({"twist": "0"}, 1),
        ({"twist": "3", "mask": "3x3.packed"}, 2),
        ({"mask": "whale", "twist": "3"}, 3),
    ],
)
def test_a_link_has_the_lowest_version_that_expresses_it(later_release, fields, version):
    link = write_link("maze", fields)
    assert link.endswith(f"v={version}")
    assert read_link(link).fields == fields


def test_a_copy_is_too_old_only_for_a_version_that_it_has_no_field_for(later_release):
    assert read_link("#/maze?twist=3&v=1").fields == {"twist": "3"}
    with pytest.raises(InputError, match="too old"):
        read_link("#/maze?v=4")


def test_a_field_that_declares_no_version_cannot_be_written():
    with pytest.raises(KeyError):
        write_link("maze", {"twist": "3"})


@pytest.mark.parametrize(
    ("tab", "field", "values"),
    [
        ("maze", "shape", SHAPES),
        ("maze", "algo", ALGORITHMS),
        ("maze", "ends", ENDS),
        ("maze", "mask", OUTLINES),
        ("ladder", "words", BUNDLED_LISTS),
        ("print", "kind", KINDS),
        ("print", "level", PRINT_LEVELS),
        ("lab", "exercise", EXERCISES),
    ],
)
def test_each_value_that_chooses_a_puzzle_declares_its_version(tab, field, values):
    assert set(NEEDS[tab][field].named) == set(values), "Declare it in links/versions.py."


@pytest.mark.parametrize("field", ["shape", "algo", "ends", "mask"])
def test_each_value_that_shapes_a_maze_is_pinned_by_a_golden_link(field):
    pinned = {read_link(link).fields.get(field) for link in GOLDEN}
    assert set(NEEDS["maze"][field].named) - {"corners"} <= pinned, (
        "Add a link and its code to golden.json."
    )


def test_print_links_can_carry_the_fields_of_every_kind():
    assert {name for names in KIND_FIELDS.values() for name in names} <= set(NEEDS["print"])


@pytest.mark.parametrize(("link", "codes"), GOLDEN_PRINT.items(), ids=range(len(GOLDEN_PRINT)))
def test_a_print_link_keeps_its_puzzles_and_is_written_as_it_was(link, codes):
    fields = read_link(link).fields
    choose = choose_book if fields["kind"] == "book" else choose_items
    chosen = finish(choose(PrintSettings.from_fields(fields), fields))
    assert [item.code for item in chosen.mazes or chosen.ladders] == codes
    assert write_link("print", finish(make_booklet(fields)).fields) == link


def test_a_print_link_keeps_its_clue_ladders_and_the_teachers_changes():
    link = (
        "#/print?kind=clue-ladders&count=2&level=medium&paper=a4&keys=1&seed=golden&age=8"
        "&own=Pets%3A%20cat%20cot%20coat&clues=cot%3A%20A%20small%20bed"
        "&puzzles=cat_cot_coat,tidy_tide_hide_hid_his_hiss_miss_mess&v=2"
    )
    fields = read_link(link).fields
    own, ours = finish(choose_items(PrintSettings.from_fields(fields), fields)).ladders
    assert (own.title, own.prompts["cot"].clue) == ("Pets", "A small bed")
    assert " ".join(ours.words) == "tidy tide hide hid his hiss miss mess"
    assert write_link("print", finish(make_booklet(fields)).fields) == link
