"""Ladders on paper, and a teacher's changes to them."""

from itertools import combinations

import pypdfium2
import pytest
import zxingcpp

from mazeladder.bridge import print as print_calls
from mazeladder.bridge import sheet_edits
from mazeladder.errors import InputError
from mazeladder.jobs import finish
from mazeladder.ladder.clued.ladder import ClueLadder
from mazeladder.links.link import read_link
from mazeladder.paper.marks import Boxes, Picture, Text, text_width
from mazeladder.words.ages import age_words
from tests.oracles import assert_varied
from tests.worksheets.test_sheets import SITE, booklet, opened, photocopy, words_on

WEEK = (
    "1. ship\n2. shop\n3. fish\n4. Monday\n5. Mrs\n6. won’t\n7. because\n8. rain\n9. day\n10. hen"
)
SPANISH = "cama,casa,masa,mesa,misa,risa,rosa,cosa,pasa,paso,peso,beso,pan,pon"


def ladders_of(fields):
    return [name.split("_") for name in fields["puzzles"].split(",")]


def box_sides(made):
    shaded = (m for page in made.pages for m in page.marks if isinstance(m, Boxes) and m.grey)
    return {round(rect.width, 2) for mark in shaded for rect in mark.rects}


def text_boxes(page):
    for mark in page.marks:
        if isinstance(mark, Picture):
            yield mark.x, mark.y, mark.x + mark.side, mark.y + mark.side
        elif isinstance(mark, Text):
            width = text_width(mark.text, mark.size, mark.bold)
            left = mark.x - width * {"start": 0, "middle": 0.5, "end": 1}[mark.align]
            yield left, mark.y - 0.72 * mark.size, left + width, mark.y + 0.1 * mark.size


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    "fields",
    [
        {"kind": "clue-ladders", "age": 6, "level": "climb"},
        {"kind": "clue-ladders", "age": 8, "per_page": 1, "keys_per_page": 2},
        {"kind": "clue-ladders", "age": 10, "bank": 1, "keys_per_page": 6},
        {"kind": "ladders", "level": "climb", "length": 5},
        {"kind": "ladders", "spelling": WEEK, "age": 6, "clues": "because: It tells why"},
    ],
)
def test_nothing_overlaps_or_leaves_the_margins(fields, paper):
    made = booklet(count=12, paper=paper, **fields)
    assert not [warning for warning in made.warnings if "tiny" in warning or "QR" in warning]
    for page in made.pages:
        boxes = list(text_boxes(page))
        for left, top, right, bottom in boxes:
            assert min(left, top, page.width - right, page.height - bottom) >= 12
        for a, b in combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


@pytest.mark.parametrize("kind", ["ladders", "clue-ladders"])
def test_a_sets_boxes_are_one_size_and_larger_for_younger_children(kind):
    (six,), (eight,), (ten,) = (box_sides(booklet(kind=kind, age=age)) for age in (6, 8, 10))
    assert six > 13 > eight > 11 > ten > 9


@pytest.mark.parametrize(("kind", "pages"), [("ladders", 6), ("clue-ladders", 16)])
def test_thirty_ladders_and_their_keys_take_few_pages(kind, pages):
    made = booklet(kind=kind)
    assert len(made.pages) == pages
    key = words_on(opened(made)[pages - 1])
    assert all(f"Ladder {number}" in key for number in range(1, 31))


def test_the_font_is_embedded_and_the_qr_code_plays_the_ladder_with_the_teachers_clue():
    made = booklet(kind="clue-ladders", puzzles="cat_cot_dot_dog", clues="dot: A full stop")
    sheet = opened(made)[0]
    fonts = [text.get_font() for text in sheet.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])]
    assert all(font.is_embedded and "Andika" in font.get_base_name() for font in fonts)
    for text in ("Furry friends", "Change one letter.", "A full stop", "A pet that barks"):
        assert text in words_on(sheet)
    (code,) = zxingcpp.read_barcodes(photocopy(sheet))
    ladder = ClueLadder.from_fields(read_link(code.text).fields)
    assert code.text.startswith(SITE) and ladder.words == ("cat", "cot", "dot", "dog")
    assert ladder.clues["dot"] == "A full stop"


def test_every_child_gets_the_whole_spelling_list():
    alone = booklet(kind="ladders", spelling=WEEK, age=6, keys=0)
    made = booklet(["Amy", "Ben", "Cara"], kind="ladders", spelling=WEEK, age=6)
    *sheets, key = map(words_on, opened(made))
    each = len(alone.pages)
    assert len(sheets) == 3 * each and "Answer key" in key
    amys = "".join(sheets[:each])
    assert "".join(sheets[-each:]).replace("Cara", "Amy") == amys
    assert all(word in amys for word in ("Monday", "Mrs", "won't", "because", "Cover and write"))
    blanks = {word for ladder in ladders_of(made.fields) for word in ladder[1:]}
    assert blanks >= {"ship", "shop", "fish", "rain", "day", "hen"}
    assert "check the spelling" not in "".join(made.warnings)


def test_a_list_of_long_words_is_all_lines_and_a_clue_hides_its_word():
    made = booklet(kind="ladders", spelling="because\nrhythm", clues="rhythm: A beat", learn=0)
    sheet, key = map(words_on, opened(made))
    assert "because" in sheet and "A beat" in sheet and "rhythm" not in sheet and "rhythm" in key


def test_a_typo_is_in_no_ladder_and_its_warning_comes_first():
    made = booklet(kind="ladders", spelling="Week 3\ncried\nfried\nfreind\nfriend")
    assert "freind" not in made.fields["puzzles"]
    assert made.warnings[0].endswith("check the spelling: “freind”. Did you mean “friend”?")


def test_a_phrase_has_a_line_and_every_page_has_the_lines_headings():
    words = "\n".join([*sorted(word for word in age_words(8) if len(word) > 7)[:25], "ice cream"])
    made = booklet(kind="ladders", spelling=words, age=6, keys=0)
    first, second = map(words_on, opened(made))
    assert "Look and say" in first and "Look and say" in second and "ice cream" in second


@pytest.mark.parametrize(
    ("row", "is_clue"),
    [
        ("{0}\t{1}\tWeek 1", True),
        ("{0}: {1}", True),
        ("{0} - {1}", True),
        ("{0}\tWeek 1", False),
        ("{0}\tI can see the {0}.", False),
    ],
)
def test_meanings_beside_spelling_words_are_their_clues(row, is_clue):
    meanings = {"rain": "Water from clouds", "seed": "Where plants begin", "root": "It drinks"}
    table = "\n".join(row.format(*pair) for pair in meanings.items())
    made = booklet(kind="ladders", spelling=table)
    *sheets, key = map(words_on, opened(made))
    assert {clue in "".join(sheets) for clue in meanings.values()} == {is_clue}
    assert {word for each in ladders_of(made.fields) for word in each} >= set(meanings)
    assert "Spelling words: " in key


def test_nothing_in_a_table_of_meanings_is_dropped_in_silence():
    rows = ["Word\tMeaning\tWeek", "rain\tWater from clouds\t1", "seed\tWhere plants begin\t1"]
    rows += ["root\tIt drinks\t1", "stem\tIt holds a flower\t1", "Sweet pea\tA climbing plant\t1"]
    made = booklet(kind="ladders", spelling="\n".join(rows), keys=0)
    assert "A climbing plant" in "".join(map(words_on, opened(made)))
    assert "Spelling words: Left out column 3 (“Week”)." in made.warnings


def test_missing_unused_and_telling_clues_are_pointed_out():
    clues = "word\tmeaning\ncot\tA cot is a bed\nzebra\tStripes"
    made = booklet(kind="clue-ladders", puzzles="cat_cot_cox", clues=clues)
    notes = " ".join(made.warnings)
    for note in ("given instead: “cox”", "not used: “zebra”", "hold their answers: “cot”"):
        assert note in notes
    assert "Use these letters: x o c" in words_on(opened(made)[0])


@pytest.mark.parametrize("kind", ["ladders", "clue-ladders"])
def test_a_users_list_is_all_that_its_sheets_use(kind):
    made = booklet(kind=kind, words=SPANISH)
    assert {word for ladder in ladders_of(made.fields) for word in ladder} <= {*SPANISH.split(",")}
    assert "These words make only" in made.warnings[0]
    assert "fry" not in "".join(map(words_on, opened(made)))
    assert booklet(**made.fields).pages == made.pages


def test_a_class_gets_whole_sheets_though_there_are_few_ladders():
    made = booklet([f"Child {n}" for n in range(30)], kind="ladders", age=6, level="hard", keys=0)
    assert [len(places) for places in made.places] == [4] * 30
    assert "sheets repeat" in "".join(made.warnings)


def test_the_command_takes_a_list_and_a_teachers_ladders(command, tmp_path):
    (tmp_path / "es.txt").write_text(SPANISH.replace(",", "\n"))
    (tmp_path / "own.txt").write_text("1. Mi casa, tu casa: Cama → casa -> masa\n\npan, pon\n")
    flags = ["--words", tmp_path / "es.txt", "--own", tmp_path / "own.txt"]
    status, _, errors = command("print", "clue-ladders", *flags, "--out", tmp_path / "a.pdf")
    fields = read_link(errors.split()[-1]).fields
    assert (status, fields["puzzles"]) == (0, "cama_casa_masa,pan_pon")
    assert fields["own"] == "Mi casa, tu casa: cama casa masa\npan pon"


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"per_page": 4}, "per-page"),
        ({"age": 7}, "age"),
        ({"own": "cat cot\ncat dog"}, "own"),
        ({"puzzles": "cat_dog"}, "puzzles"),
        ({"words": "uno,gato"}, "words"),
    ],
)
def test_bad_input_names_its_field(fields, field):
    with pytest.raises(InputError) as caught:
        booklet(kind="clue-ladders", **fields)
    assert caught.value.field == field


class Teacher:
    """Makes the calls that the Print tab makes."""

    def __init__(self, query):
        self.link, self.names, self.edited = f"#/print?seed=a&{query}", "", None
        self.change({})

    def change(self, changes):
        names = {"text": self.names, "picked": []}
        view = finish(print_calls.show(self.link, changes, names, SITE, "a4", None, self.edited))
        self.link, self.fields, self.warnings = view["link"], view["fields"], view["warnings"]
        self.edited = self.fields if "puzzles" in changes else self.edited
        return ladders_of(self.fields)

    def check(self, number, words, title="", **clues):
        typed = {"title": title, "words": words, "clues": clues}
        return finish(sheet_edits.check(self.fields, number, typed))

    def save(self, *typed, **clues):
        return self.change(self.check(*typed, **clues)["changes"])


def test_a_changed_ladder_outlasts_a_new_set_and_a_swap_outlasts_names():
    teacher = Teacher("kind=clue-ladders&count=4")
    before = ladders_of(teacher.fields)
    edited = teacher.save(2, "Cat, cot, coat", "Cold", cot="A small bed")
    assert edited == [before[0], ["cat", "cot", "coat"], *before[2:]]
    swapped = teacher.change(finish(sheet_edits.swap(teacher.fields, 3, 0)))
    assert swapped[:2] == edited[:2] and swapped[2] not in before
    teacher.names = "Amy\nBen\nCara"
    grown = teacher.change({})
    assert grown[:4] == swapped and len(grown) == 6
    assert_varied(grown)
    assert teacher.change({"seed": "b", "age": "6"})[0] == ["cat", "cot", "coat"]
    assert (teacher.fields["own"], teacher.fields["clues"]) == (
        "Cold: cat cot coat",
        "cot: A small bed",
    )
    teacher.names = ""
    assert len(teacher.change(finish(sheet_edits.remove(teacher.fields, 1)))) == 5
    assert "own" not in teacher.fields


@pytest.mark.parametrize("detour", [{"kind": "mazes"}, {"kind": "ladders"}, {"age": "10"}])
def test_a_swap_outlasts_a_look_at_other_sheets_but_not_a_new_set(detour):
    teacher = Teacher("kind=clue-ladders&count=3&age=8")
    teacher.save(0, "cat cot coat")
    swapped = teacher.change(finish(sheet_edits.swap(teacher.fields, 2, 0)))
    teacher.change(detour)
    assert teacher.change({"kind": "clue-ladders", "age": "8"}) == swapped
    assert teacher.change({"seed": "b"})[1:] != swapped[1:]
    assert teacher.warnings[-1].startswith("Your own ladders are kept.")


def test_an_edit_is_checked_by_the_rule_of_its_kind():
    plain, clued = Teacher("kind=ladders&count=1"), Teacher("kind=clue-ladders&count=1")
    assert "change just one letter" in plain.check(1, "cat coat")["problem"]["message"]
    (rung,) = clued.check(1, "cat coat")["rungs"]
    assert (rung["instruction"], rung["warning"]) == ("Add a letter.", "")
    assert "Check the spelling" in clued.check(1, "cat czt")["rungs"][0]["warning"]
    assert "too long" in clued.check(1, "cat cot", cot="x" * 81)["problem"]["message"]
    assert plain.save(0, "cat cut cot dot")[0] == ["cat", "cut", "cot", "dot"]
    assert plain.link.endswith("v=2")


def test_a_spelling_word_is_still_on_the_sheet_when_its_ladder_has_gone():
    teacher = Teacher("kind=clue-ladders&age=6&spelling=ship,shop,hen,rain,book")
    first = ladders_of(teacher.fields)[0]
    spelt = {"ship", "shop", "hen", "rain", "book"}
    swapped = teacher.change(finish(sheet_edits.swap(teacher.fields, 1, 0)))
    assert first not in swapped and spelt <= {word for each in swapped for word in each[1:]}
    teacher.change(finish(sheet_edits.remove(teacher.fields, 1)))
    sheet = "".join(map(words_on, opened(booklet(**teacher.fields | {"keys": 0}))))
    assert "Cover and write" in sheet and all(word in sheet for word in spelt & {*swapped[0]})
