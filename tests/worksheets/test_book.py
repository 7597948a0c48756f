"""The PDF is read back by PDFium."""

import re

import pypdfium2
import pytest
from PIL import ImageOps

from mazeladder.cli import main
from mazeladder.errors import InputError
from mazeladder.jobs import finish
from mazeladder.worksheets.book.sections import SECTION_KINDS
from mazeladder.worksheets.booklet import make_booklet
from tests.worksheets.test_ladder_sheets import text_boxes
from tests.worksheets.test_sheets import opened, words_on

SECTIONS = "2 starter square, 1 easy circle, 2 medium bridges, 1 easy hidden"


def book(**fields):
    return finish(make_booklet({"kind": "book", "seed": "a", "sections": SECTIONS} | fields))


def test_a_book_has_a_title_page_contents_numbers_and_keys_at_the_back():
    title, contents, *pages = map(words_on, opened(book(title="Łódź <mazes>", author="Class 4")))
    assert all(words in title for words in ("Łódź <mazes>", "6 mazes to solve", "Class 4"))
    assert re.findall(r"(?m) (\d+)\s*$", contents.partition("How")[0]) == ["3", "5", "6", "8", "9"]
    assert [page.split()[:2] for page in pages[:6]] == [["Maze", str(n)] for n in range(1, 7)]
    assert len(pages) == 8 and all(page.startswith("Answers") for page in pages[6:])
    assert all(str(number) in page.split() for number, page in enumerate(pages, 3))
    assert "Maze 6, page 8" in pages[-1] and "Code" not in "".join(pages)
    assert "Seed: a-" in words_on(opened(book(codes="1"))[2])


@pytest.mark.parametrize(
    ("paper", "inches"), [("a5", (5.83, 8.27)), ("6x9", (6, 9)), ("8.5x11", (8.5, 11))]
)
def test_every_page_keeps_its_margins_and_the_binding_changes_sides(paper, inches):
    pages = opened(book(paper=paper, binding="10", title="A very long title " * 4, codes="1"))
    for number, page in enumerate(pages, 1):
        assert [round(side / 72, 2) for side in page.get_size()] == list(inches)
        picture = page.render(scale=2).to_pil().convert("L")
        left, top, right, bottom = ImageOps.invert(picture).getbbox()
        dots = picture.width / (page.get_width() * 25.4 / 72)
        margins = [left / dots, (picture.width - right) / dots]
        inner, outer = margins if number % 2 else margins[::-1]
        assert inner > 22 and 12 < outer < 14 and min(top, picture.height - bottom) / dots > 11.5


def test_the_fonts_are_inside_the_file(tmp_path):
    out = tmp_path / "book.pdf"
    assert main(["print", "book", "--sections", "1 easy hex", "--out", str(out)]) == 0
    assert out.read_bytes().count(b"/FontFile2") == 2 and b"Helvetica" not in out.read_bytes()
    assert len(pypdfium2.PdfDocument(out)) == 4


def test_a_books_link_keeps_every_kind_of_maze_whatever_its_look():
    mazes = [name for name, kind in SECTION_KINDS.items() if kind.sheets == "mazes"]
    first = book(sections=",".join(f"1 easy {kind}" for kind in mazes), codes="1")
    again = finish(make_booklet(first.fields | {"paper": "a5", "look": "lines", "theme": "none"}))
    codes = [
        re.findall(r"Code (\w+)", " ".join(map(words_on, opened(each)))) for each in (first, again)
    ]
    assert codes[0] == codes[1] and len(set(codes[0])) == len(mazes)


def test_ladders_have_their_pages_in_the_contents_and_their_answers_at_the_back():
    made = book(sections="5 easy ladders,1 easy hex,2 hard clue-ladders,4 easy ladders")
    title, contents, *pages, maze_key, ladder_key = map(words_on, opened(made))
    assert "1 maze and 11 word ladders" in title and "Maze 1, page 5" in maze_key
    assert re.findall(r"(?m) (\d+)\s*$", contents.partition("How")[0]) == ["3", "5", "6", "8", "9"]
    ladders = [name.split("_") for name in made.fields["puzzles"].split(",") if name[0].isalpha()]
    assert len({frozenset(words) for words in ladders}) == 11
    answers = re.findall(r"(?s)Ladder (\d+): page (\d+)(.*?)(?=Ladder \d|\Z)", ladder_key)
    for (number, page, answer), words in zip(answers, ladders, strict=True):
        assert f"Ladder {number}" in pages[int(page) - 3] and all(word in answer for word in words)
    assert finish(make_booklet(made.fields)).pages == made.pages
    assert book(**made.fields | {"seed": "b"}).pages[2:4] == made.pages[2:4]


def test_ladders_get_longer_and_fit_the_smallest_page():
    sections = "4 starter ladders,4 expert ladders,1 starter clue-ladders,1 expert clue-ladders"
    made = book(sections=sections, paper="a5", binding="20")
    *_, starter, expert = made.fields["puzzles"].split(",")
    assert starter.count("_") < expert.count("_") and made.warnings == []
    assert "10 word ladders" in words_on(opened(made)[0])
    for number, page in enumerate(made.pages[2:], 3):
        inner, outer = (33, 13) if number % 2 else (13, 33)
        for left, _, right, _ in text_boxes(page):
            assert inner - 0.01 <= left and right <= page.width - outer + 0.01


@pytest.mark.parametrize("sections", ["", "mixed"])
def test_a_ready_book_has_fifty_pages_and_room_for_a_pencil(sections):
    usual = book(sections=sections, paper="a5")
    assert len(usual.pages) == 50 and usual.warnings == []


def test_a_section_that_is_too_fine_is_named():
    (warning,) = book(sections="1 easy squares,1 expert hidden", paper="a5").warnings
    assert "Hidden pictures · Expert" in warning and "Squares" not in warning


@pytest.mark.parametrize("flags", [["book", "--count", "5"], ["mazes", "--sections", "1 easy hex"]])
def test_a_flag_that_would_do_nothing_is_refused(flags, tmp_path, capsys):
    assert main(["print", *flags, "--out", str(tmp_path / "book.pdf")]) == 2
    assert flags[1] in capsys.readouterr().err


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"sections": "four easy square"}, "is not a section"),
        ({"sections": "0 easy square"}, "is not a section"),
        ({"sections": "1 easy square," * 17}, "1 to 16 sections"),
        ({"sections": "501 easy square"}, "limit is 500"),
        ({"sections": "480 expert square"}, "500,000"),
        ({"binding": "21"}, "from 0 to 20"),
        ({"puzzles": "1,2"}, "do not fill its sections"),
        ({"kind": "ladders", "paper": "a5"}, "A4 or Letter"),
    ],
)
def test_a_bad_book_is_refused(fields, message):
    with pytest.raises(InputError, match=message):
        book(**fields)
