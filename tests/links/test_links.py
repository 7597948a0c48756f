import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeladder import InputError, make_maze
from mazeladder.links.link import fit_in_link, read_fields, read_link, write_link
from mazeladder.links.versions import highest_version
from tests.golden import GOLDEN

LINK = "#/maze?shape=square&size=5x4&algo=kruskal&seed=apple&v=1"


@pytest.mark.parametrize(("link", "code"), GOLDEN.items())
def test_a_link_keeps_its_maze(link, code):
    assert make_maze(link)["code"] == code


@given(st.dictionaries(st.sampled_from(["seed", "size", "mask"]), st.text()))
def test_any_fields_survive_a_link(fields):
    link = write_link("maze", fields)
    assert link.isascii()
    assert link.endswith("v=1")
    assert read_link(link) == ("maze", fields)


@pytest.mark.parametrize(
    "sent",
    [
        f"https://example.org/school/?fbclid=1{LINK}",
        LINK[1:],
        f" {LINK}\n",
        LINK + ".",
        LINK + ").",
        LINK + ">",
        LINK + "&utm_source=mail",
        LINK + "?utm_source=mail&utm_medium=x",
        LINK.replace("&", "&amp;"),
        LINK.replace("&", "&amp;amp;"),
        "#/maze?seed=Apple%20&size=5X4&colour=red",
    ],
)
def test_a_link_survives_chat_and_mail(sent):
    assert make_maze(sent)["link"] == LINK


def test_the_longest_fields_are_left_out_and_only_their_keeper_can_open_the_link():
    fields = {"seed": "a", "clues": "é" * 3000, "mask": "x" * 16_000, "spelling": "y" * 9000}
    link, kept = fit_in_link("print", fields)
    assert list(kept) == ["clues", "mask"]
    assert read_fields("print", link, {}, kept) == fields
    assert read_fields("print", link, {"mask": ""}, kept) == fields | {"mask": ""}
    with pytest.raises(InputError, match="“clues” part was too large"):
        read_fields("print", link, {})


def test_the_command_never_prints_other_sheets_for_a_link_that_is_not_whole(command, tmp_path):
    status, _, said = command("print", "#/print?left-out=puzzles&v=1", "--out", tmp_path / "a.pdf")
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert "not whole" in said


def test_a_plus_is_a_plus():
    assert read_link("#/maze?seed=a+b").fields == {"seed": "a+b"}


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (f"#/maze?v={highest_version() + 1}", "too old"),
        ("#/maze?v=one", "damaged"),
        ("#/maze?seed=%E8%BF", "damaged"),
        ("#/ladder?from=a", "not a maze link"),
        ("#/maze?size=axb", "not a size"),
        ("#/maze?size=-3", "not a size"),
        ("#/maze?size=1", "at least 2"),
        ("#/maze?size=0x9", "at least 2"),
        ("#/maze?size=2001x1", "2,000"),
        ("#/maze?size=" + "9" * 5000, "2,000"),
        ("#/maze?size=1001x1000", "1,000,000"),
        ("#/maze?algo=magic", "magic"),
        ("#/maze?shape=star", "star"),
        ("#/maze?seed=" + "a" * 201, "200"),
        ("#/maze?other=" + "a" * 16000, "16,000"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_link_is_refused_with_its_cause(link, message):
    with pytest.raises(InputError, match=message):
        make_maze(link)
