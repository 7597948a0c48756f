"""A term of spelling homework. The PDF is read back by PDFium."""

from itertools import pairwise

import pytest

from mazeladder.bridge import print as print_calls
from mazeladder.bridge import sheet_edits
from mazeladder.errors import InputError
from mazeladder.jobs import finish
from mazeladder.links.link import read_link, write_link
from mazeladder.paper.marks import Lines
from tests.worksheets.test_ladder_sheets import Teacher, box_sides
from tests.worksheets.test_sheets import booklet, opened, words_on

WEEKS = {
    "Week 7": "knot not peace piece plain plane rain rein scene seen",
    "Week 8": "measure treasure pleasure creature furniture picture",
    "Week 9": "eight weigh vein they obey neighbour sleigh reign grey eighth",
}
TERM = "\n".join(f"{name}\n{words}" for name, words in WEEKS.items())


def term(names=(), **fields):
    return booklet(names, **{"kind": "clue-ladders", "spelling": TERM} | fields)


def test_each_child_gets_a_page_a_week_and_each_week_has_a_key():
    made = term(["Amy", "Ben"], title="3B")
    pages = list(map(words_on, opened(made)))
    sheets, keys = pages[:6], pages[6:]
    for amys, bens, key, (week, words) in zip(
        sheets[::2], sheets[1::2], keys, WEEKS.items(), strict=True
    ):
        assert amys.startswith(f"3B · {week}") and "Amy" in amys
        assert bens == amys.replace("Amy", "Ben")
        assert week in key and "Answer key" in key
        assert all(word in amys and word in key for word in words.split())
        assert ("measure" in amys) == (week == "Week 8")
    assert made.warnings[0].startswith("Week 8: No word fits a ladder")


def test_a_link_keeps_every_weeks_ladders_and_holds_no_name():
    made = term(["Amy"], week=9)
    link = write_link("print", made.fields)
    assert "Amy" not in link and link.endswith("v=2")
    again = booklet(["Amy"], **read_link(link).fields | {"seed": "other", "week": ""})
    assert again.pages == term(["Amy"]).pages
    assert made.pages == [again.pages[2], again.pages[5]]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("age", "smallest"), [(6, 9.9), (8, 8.5), (10, 7.5)])
def test_an_ordinary_week_fits_one_page(age, smallest, paper):
    made = term(["Amy"], age=age, paper=paper, keys=0)
    assert len(made.pages) == len(WEEKS) and min(box_sides(made)) >= smallest


@pytest.mark.parametrize("age", [8, 10])
def test_the_rungs_of_a_short_ladder_do_not_overlap(age):
    full_page = "badge edge bridge dodge fudge age huge change charge village"
    made = term(["Amy"], spelling=full_page, age=age, keys=0, qr=0)
    for page in made.pages:
        lines = (mark for mark in page.marks if isinstance(mark, Lines))
        boxes = [stroke for mark in lines for stroke in mark.strokes if len(stroke.moves) > 2]
        tops = sorted({round(box.start[1], 2) for box in boxes if box.start[0] < 60})
        assert len(tops) > 1
        assert min(below - above for above, below in pairwise(tops)) >= min(box_sides(made))


def test_a_signature_is_no_spelling_word():
    made = booklet(
        kind="clue-ladders", spelling="cat\nhat\npig\ndog\nlog\na lot\nMrs Patel\nClass 3P"
    )
    assert (
        "Words to learn: cat, hat, pig, dog, log, a lot" in words_on(opened(made)[0]).splitlines()
    )
    assert "Mrs Patel" in "".join(made.warnings)


def test_the_words_to_learn_can_be_hidden_and_a_week_without_ladders_says_so():
    ladders, lines, _ = map(words_on, opened(term(learn=0, keys=0)))
    assert "Words to learn" not in ladders and ladders.startswith("Spelling ladders · Week 7")
    assert lines.startswith("Spelling practice · Week 8")


@pytest.mark.parametrize(
    ("fields", "field", "message"),
    [
        ({"week": 1}, "week", "Week 7"),
        ({"week": 1, "spelling": "cat"}, "week", "not parted"),
        ({"only": 1}, "only", "choose its week"),
        ({"puzzles": "cat_cot;"}, "puzzles", "damaged"),
        ({"spelling": "Week 1\ncat\nWeek 2\nr2d2"}, "spelling", "^Week 2: "),
    ],
)
def test_bad_input_names_its_field(fields, field, message):
    with pytest.raises(InputError, match=message) as caught:
        term(**fields)
    assert caught.value.field == field


def test_fifteen_weeks_are_allowed_for_a_class_but_not_for_a_school():
    weeks = "\n".join(f"Week {number}: because, rhythm" for number in range(1, 16))
    assert len(term(["Amy"] * 35, spelling=weeks).pages) == 15 * 36
    with pytest.raises(InputError, match="limit is 2,000"):
        term(["Amy"] * 134, spelling=weeks)


def test_an_edit_changes_only_its_own_week_and_stays_there_in_a_new_set():
    teacher = Teacher("kind=clue-ladders")
    teacher.change({"spelling": TERM})
    before = teacher.fields["puzzles"].split(";")
    typed = {"title": "", "words": "hey they", "clues": {}}
    checked = finish(sheet_edits.check(teacher.fields | {"week": "Week 9"}, 1, typed))
    teacher.change(checked["changes"])
    *others, edited = teacher.fields["puzzles"].split(";")
    assert others == before[:2] and edited.split(",") == ["hey_they", *before[2].split(",")[1:]]
    teacher.change({"seed": "b"})
    assert ["hey_they" in week for week in teacher.fields["puzzles"].split(";")] == [0, 0, 1]


def test_a_clue_for_another_list_is_kept_without_a_warning():
    teacher = Teacher("kind=clue-ladders&spelling=rain,day&clues=rain: It falls")
    teacher.change({"spelling": "ship shop"})
    assert teacher.fields["clues"] == "rain: It falls" and not teacher.warnings


def test_the_command_reads_weeks_from_a_file(command, tmp_path):
    out = tmp_path / "week.pdf"
    flags = ["--spelling", "tests/cases/words/weeks-in-rows.tsv", "--week", "2", "--out", out]
    status, _, errors = command("print", "clue-ladders", *flags)
    (sheet,) = map(words_on, opened(booklet(**read_link(errors.split()[-1]).fields)))
    assert status == 0 and "Week 2" in sheet and "Words to learn: dog, cow, bed" in sheet


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        ({}, "spelling.pdf"),
        ({"title": "../3B: Zoë’s <b>", "week": "8"}, "3B-Zoë-s-b-Week-8.pdf"),
        ({"title": "***"}, "spelling.pdf"),
    ],
)
def test_a_download_is_named_after_its_title(fields, name):
    order = {"fields": term(**fields).fields, "names": [], "address": ""}
    assert finish(print_calls.pdf(order, []))["name"] == name
