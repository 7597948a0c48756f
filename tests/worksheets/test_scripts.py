"""Any name on paper: its order, its lines, its shape and its language."""

import re
from random import Random

import pypdfium2
import pytest
from bidi import get_display
from PIL import Image, ImageDraw, ImageFont, features

from mazeladder.cli import main
from mazeladder.jobs import finish
from mazeladder.local.fonts import Fonts
from mazeladder.paper.direction import as_seen, runs
from mazeladder.paper.lettering import Outline, pieces_in
from mazeladder.paper.marks import Page, Text, fitted, text_width
from mazeladder.paper.pdf import pages_as_pdf
from mazeladder.paper.wrapping import wrapped
from mazeladder.text.table import Table
from mazeladder.worksheets.booklet import make_booklet
from mazeladder.worksheets.register.names import NAME_PARTINGS, read_names
from tests.ink import needs_fonts, stray_share
from tools.device_fonts import ARABIC, CHINESE, HINDI

POINTS_A_MM = 72 / 25.4
MIRRORED = str.maketrans("()[]", ")(][")


def print_names(tmp_path, names, *flags):
    (tmp_path / "names.txt").write_text("\n".join(names), encoding="utf-8")
    files = ["--names", str(tmp_path / "names.txt"), "--out", str(tmp_path / "out.pdf")]
    return main(["print", "mazes", "--size", "4", *files, *flags])


def words_in(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def test_lines_of_two_directions_are_ordered_as_python_bidi_orders_them():
    chance = Random(1)
    for _ in range(3000):
        text = "".join(chance.choices("abאבمح12٣٤  .,-+%:()[]!", k=chance.randint(1, 12))).strip()
        # It also turns brackets round, which we leave to whatever shapes a run.
        turned = (run[::-1].translate(MIRRORED) if back else run for run, back in runs(text))
        assert "".join(turned) == get_display(text)
        assert re.sub(r"[][()]", "|", as_seen(text)) == re.sub(r"[][()]", "|", get_display(text))


@pytest.mark.parametrize(
    ("text", "ems", "lines"),
    [
        ("走出迷宫，找到奶酪。", 4, ["走出迷", "宫，找到", "奶酪。"]),
        ("请涂（红色）", 3, ["请涂", "（红", "色）"]),
        ("用Python写", 3.5, ["用", "Python", "写"]),
        ("미로를 빠져나가요", 6, ["미로를", "빠져나가요"]),
        ("one twentythree", 2, ["one", "twentythree"]),
        ("หาทางไปเลย", 3, ["หาทา", "งไป", "เลย"]),
    ],
)
def test_lines_break_where_their_language_allows(text, ems, lines):
    assert wrapped(text, 1, ems) == lines


def test_no_line_of_chinese_is_too_long_or_begins_with_a_stop():
    chance = Random(2)
    for _ in range(100):
        text = "".join("迷宫"[: chance.randint(1, 2)] + chance.choice("，。路") for _ in range(20))
        lines = wrapped(text, 4, room := chance.uniform(9, 60))
        assert "".join(lines) == text
        assert all(text_width(line, 4) <= room and line[0] not in "，。" for line in lines)


def test_the_command_needs_no_font_for_latin_vietnamese_or_cyrillic(tmp_path):
    names = ["Łukasz Żółć", "Nguyễn Thị Hương", "Пётр Їжак", "Әлия", "Lǚ Xiǎo", "Ɛfua", "Adébáyọ̀"]
    assert print_names(tmp_path, names) == 0
    assert all(map(str.__contains__, words_in(tmp_path / "out.pdf"), names))


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ([], "cannot show “张”, “علي”. Add --font"),
        pytest.param(["--font", HINDI], "cannot show “张”", marks=needs_fonts),
        (["--font", __file__], "needs a .ttf"),
        (["--font", "nowhere.ttf"], "needs a .ttf"),
    ],
)
def test_the_command_refuses_what_it_would_garble(tmp_path, capsys, flags, said):
    assert print_names(tmp_path, ["Ann", "张伟", "علي"], *flags) == 2
    assert said in capsys.readouterr().err
    assert not (tmp_path / "out.pdf").exists()


@needs_fonts
def test_names_from_several_font_files_can_be_copied_out_of_the_pdf(tmp_path):
    # More than one Type 3 font can hold.
    many = ["".join(map(chr, range(at, at + 30))) for at in range(0x4E00, 0x4E00 + 270, 30)]
    names = ["محمد", "श्रीकृष्ण त्रिपाठी", *many]
    assert print_names(tmp_path, names, "--font", CHINESE, "--font", ARABIC, "--font", HINDI) == 0
    assert all(map(str.__contains__, words_in(tmp_path / "out.pdf"), names))


@needs_fonts
@pytest.mark.skipif(not features.check("raqm"), reason="Pillow cannot shape text here")
@pytest.mark.parametrize(
    ("text", "path"), [("张伟的迷宫", CHINESE), ("عبدالسلام", ARABIC), ("श्रीकृष्णत्रिपाठी", HINDI)]
)
def test_a_font_file_is_shaped_as_pillow_shapes_it(text, path):
    pdf = Fonts([path]).pdf([Page(90, 30, "", [Text(5, 20, text, 10)])], "")
    ours = pypdfium2.PdfDocument(pdf)[0].render(scale=10 / POINTS_A_MM).to_pil()
    theirs = Image.new("L", ours.size, 255)
    ImageDraw.Draw(theirs).text((50, 50), text, font=ImageFont.truetype(path, 100))
    assert stray_share(ours, theirs) < 0.01


def test_letters_that_are_wider_than_we_guessed_stay_in_their_room():
    pages = [Page(100, 30, "", [fitted(Text(10, 20, "ஔ", 10), 20)])]
    bar = Outline(5000, [("m", [0, 0]), ("l", [5000, 0]), ("l", [5000, 500]), ("l", [0, 500])])
    pdf = finish(pages_as_pdf(pages, "", dict.fromkeys(pieces_in(pages), bar)))
    picture = pypdfium2.PdfDocument(pdf)[0].render(scale=10 / POINTS_A_MM).to_pil().convert("L")
    left, _, right, _ = picture.point(lambda grey: grey < 128).getbbox()
    assert (left, right) == pytest.approx((100, 300), abs=2)


def test_an_arabic_rung_begins_on_the_right():
    sheet = finish(make_booklet({"kind": "clue-ladders", "count": "1", "own": "قلب كلب"})).pages[0]
    boxed = [mark for mark in sheet.marks if isinstance(mark, Text) and mark.align == "middle"]
    assert "".join(mark.text for mark in sorted(boxed, key=lambda mark: -mark.x)) == "قلب"


def test_a_chinese_family_name_comes_first():
    assert read_names(Table("名,姓\n伟,张\n娜,欧阳", NAME_PARTINGS)) == ["张伟", "欧阳娜"]
