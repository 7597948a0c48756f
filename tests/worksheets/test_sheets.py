"""The PDF is read back by PDFium, and its QR codes by ZXing."""

from math import dist
from xml.etree import ElementTree

import pypdfium2
import pytest
import zxingcpp

from mazeladder.cli import main
from mazeladder.errors import InputError
from mazeladder.jobs import finish
from mazeladder.links.link import read_link, write_link
from mazeladder.local.fonts import Fonts
from mazeladder.maze.looks import Look
from mazeladder.maze.making import build_maze, solve_maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.paper.marks import Boxes, Lines, Page, Rect, Text, text_width
from mazeladder.paper.pdf import pages_as_pdf
from mazeladder.paper.svg import page_as_svg
from mazeladder.worksheets.booklet import make_booklet
from mazeladder.worksheets.layout.maze_item import MazeItem
from mazeladder.worksheets.layout.maze_marks import placement
from mazeladder.worksheets.maze_pages import maze_pages

SITE = "https://example.org/mazes-and-ladders/"
PIXELS_A_MM = 8


def booklet(names=(), site=SITE, **fields):
    fields = {name.replace("_", "-"): str(value) for name, value in fields.items()}
    return finish(make_booklet({"seed": "apple", "size": "8"} | fields, names, site))


def opened(made):
    return pypdfium2.PdfDocument(Fonts([]).pdf(made.pages, made.title))


def photocopy(page):
    grey = page.render(scale=PIXELS_A_MM * 25.4 / 72).to_pil().convert("L")
    return grey.point(lambda shade: 255 * (shade > 128))


def words_on(page):
    return page.get_textpage().get_text_range()


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "circle"])
def test_the_picture_has_the_mazes_walls_and_the_key_has_its_solution(shape):
    settings = MazeSettings.from_fields({"shape": shape, "size": "7", "seed": "ink"})
    maze, pictures = finish(build_maze(settings)), []
    item = MazeItem(settings, maze, Look())
    for key in (False, True):
        marks = finish(item.draw(Rect(0, 0, 100, 100), key)).marks
        pdf = finish(pages_as_pdf([Page(100, 100, "", marks)], ""))
        pictures.append(photocopy(pypdfium2.PdfDocument(pdf)[0]))
    geometry = maze.grid.geometry
    middle = geometry.width / 2, geometry.height / 2
    scale, *corner = placement(finish(item.strokes(False)), Rect(0, 0, 100, 100))

    def is_inked(picture, point, reach):
        x, y = ((b + a * scale) * PIXELS_A_MM for a, b in zip(point, corner, strict=True))
        reach *= scale * PIXELS_A_MM
        return picture.crop((x - reach, y - reach, x + reach, y + reach)).getextrema()[0] == 0

    for wall, standing in enumerate(maze.standing):
        a, b = map(geometry.corner, geometry.wall_ends[2 * wall : 2 * wall + 2])
        point = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
        if geometry.is_round and abs(dist(a, middle) - dist(b, middle)) < 0.01:
            stretch = dist(a, middle) / dist(point, middle)
            point = [m + (p - m) * stretch for p, m in zip(point, middle, strict=True)]
        assert is_inked(pictures[0], point, 0.02) == bool(standing)
    solution = finish(solve_maze(maze))
    for cell in set(maze.grid.cells) - {maze.start, maze.end}:
        assert is_inked(pictures[1], geometry.centre(cell), 0.15) == (cell in solution)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_qr_codes_open_the_mazes_whose_codes_are_on_sheet_and_key(per_page, paper):
    made = booklet(count=per_page, per_page=per_page, paper=paper, title="W" * 80)
    sheet, key = opened(made)
    picture = photocopy(sheet)
    links = {code.text for code in zxingcpp.read_barcodes(picture)}
    assert len(links) == per_page
    for link in links:
        fields = read_link(link).fields
        assert link.startswith(f"{SITE}#/maze?")
        assert fields["mode"] == "play"
        code = finish(build_maze(MazeSettings.from_fields(fields))).code()
        for page in (sheet, key):
            assert code in words_on(page)
            assert fields["seed"] in words_on(page)
    left, top, right, bottom = picture.point(lambda shade: 255 - shade).getbbox()
    assert min(left, top, picture.width - right, picture.height - bottom) > 12 * PIXELS_A_MM
    for mark in made.pages[0].marks:
        assert not isinstance(mark, Lines) or mark.width >= 0.3
        assert not isinstance(mark, Boxes) or all(rect.height >= 0.5 for rect in mark.rects)


def test_what_will_not_print_well_is_explained():
    assert not booklet(count=1).warnings
    assert "pencil" in "".join(booklet(count=1, per_page=6, size=30).warnings)
    assert "public address" in "".join(booklet(count=1, site="").warnings)
    crowded = booklet(count=1, per_page=6, seed="x" * 180)
    assert "0.5 mm" in "".join(crowded.warnings)
    assert not zxingcpp.read_barcodes(photocopy(opened(crowded)[0]))


def test_a_link_gives_the_same_sheets_or_one_of_them():
    made = booklet(count=5, per_page=2, title="Class 3 & friends")
    fields = read_link(write_link("print", made.fields)).fields
    assert len(made.pages) == 6
    for only, pages in (("", made.pages), ("4", made.pages[1:2]), ("key-5", made.pages[5:])):
        assert finish(make_booklet(fields | {"only": only}, [], SITE)).pages == pages


def test_each_name_gets_a_sheet_and_stays_out_of_links():
    made = booklet(["Zoe\u0308 O’Neil", "(Sam) \\"], per_page=2, keys=0)
    first, second = map(words_on, opened(made))
    assert "Zoë O’Neil" in first
    assert "(Sam) \\" in second
    assert "Sam" not in str(made.fields)


def test_a_lost_sheet_is_reprinted_with_its_name():
    made = booklet(["Amy", "Ben", "Cara"], keys=0)
    for names in (["Cara"], ["Amy", "Ben", "Cara"]):
        assert booklet(names, only=3, **made.fields).pages == made.pages[2:]


def test_names_take_their_sheets_from_a_set_and_leave_it_whole():
    whole = booklet(count=5, keys=0)
    named = booklet(["Amy"], **whole.fields)
    assert (len(named.pages), named.fields) == (1, whole.fields)


def test_a_reprinted_page_of_keys_names_only_the_child_whose_key_was_asked_for():
    (key,) = map(words_on, opened(booklet(["Cara"], count=8, keys_per_page=4, only="key-7")))
    assert (key.count("Cara"), "Maze 7: Cara" in key) == (1, True)


def test_keys_can_share_pages_and_still_name_their_pupils():
    *sheets, key = map(words_on, opened(booklet(["Amy", "Ben", "Cara"], keys_per_page=4)))
    assert len(sheets) == 3
    assert all(label in key for label in ("Maze 1: Amy", "Maze 2: Ben", "Maze 3: Cara"))


def test_text_is_never_garbled_or_taken_for_markup():
    title = '<b a="1">迷路 &amp;'
    made = booklet(count=1, title=title + "\x00")
    svg = ElementTree.fromstring(page_as_svg(made.pages[0]))
    assert title in svg.itertext()
    assert not any("style" in element.attrib for element in svg.iter())
    with pytest.raises(InputError, match="cannot show “迷”"):
        opened(made)


@pytest.mark.parametrize("bold", [False, True])
def test_text_is_as_wide_as_a_pdf_reader_makes_it(bold):
    text = "The quick brown fox, Émile & Zoë: 1234567890 “jumps”"
    pdf = finish(pages_as_pdf([Page(210, 20, "", [Text(0, 10, text, 5, bold)])], ""))
    right = pypdfium2.PdfDocument(pdf)[0].get_textpage().get_charbox(len(text) - 1, loose=True)[2]
    assert right * 25.4 / 72 == pytest.approx(text_width(text, 5, bold), abs=0.2)


@pytest.mark.parametrize(
    "bad", [{"count": 501}, {"per_page": 3}, {"only": 31}, {"title": "x" * 81}, {"paper": "a3"}]
)
def test_bad_settings_name_their_field(bad):
    with pytest.raises(InputError) as refusal:
        booklet(**bad)
    assert refusal.value.field == next(iter(bad)).replace("_", "-")


def test_plain_mazes_come_one_a_page():
    batch = [MazeSettings.from_fields({"seed": seed, "size": "5"}) for seed in "ab"]
    pages = pypdfium2.PdfDocument(Fonts([]).pdf(finish(maze_pages(batch, False, Look())), ""))
    for settings, page in zip(batch, pages, strict=True):
        assert finish(build_maze(settings)).code() in words_on(page)


def test_the_command_prints_from_flags_and_again_from_its_link(tmp_path, capsys):
    first, again, names = (tmp_path / name for name in ("first.pdf", "again.pdf", "names.txt"))
    assert main(["print", "mazes", "--count", "3", "--size", "6", "--out", str(first)]) == 0
    assert len(pypdfium2.PdfDocument(first.read_bytes())) == 3
    link = capsys.readouterr().err.split()[-1]
    assert main(["print", link, "--out", str(again)]) == 0
    assert first.read_bytes() == again.read_bytes()
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        names.write_bytes("Zoë\r\nSam\r\n".encode(encoding))
        assert main(["print", "mazes", "--names", str(names), "--keys", "--out", str(first)]) == 0
        pages = pypdfium2.PdfDocument(first.read_bytes())
        assert ["Zoë" in words_on(page) for page in pages] == [True, False, True, False]
    assert (
        main(["print", "mazes", "--count", "3", "--keys-per-page", "4", "--out", str(first)]) == 0
    )
    assert len(pypdfium2.PdfDocument(first.read_bytes())) == 4


def test_a_refusal_writes_no_file(tmp_path):
    for arguments in (["cakes"], ["mazes", "--count", "1", "--title", "迷路"]):
        assert main(["print", *arguments, "--out", str(tmp_path / "out.pdf")]) == 2
    assert not list(tmp_path.iterdir())
