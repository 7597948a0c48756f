"""A sheet's language, which is not the teacher's, and her own instruction."""

import pypdfium2
import pytest

from mazeladder import InputError
from mazeladder.bridge.print import show
from mazeladder.cli import main
from mazeladder.jobs import finish
from mazeladder.languages import in_language
from mazeladder.paper.marks import Text, text_width
from mazeladder.worksheets.booklet import make_booklet
from mazeladder.worksheets.settings import KIND_LABELS

NO_NAMES = {"text": "", "picked": []}
KINDS = [
    {"kind": "mazes", "size": "60", "per-page": "6", "puzzles": "1"},
    {"kind": "ladders", "puzzles": "cat_dog", "bank": "1"},
    {"kind": "clue-ladders", "count": "1"},
    {"kind": "clue-ladders", "spelling": "ship\nrhinoceros"},
    {"kind": "book", "sections": "1 starter square"},
]


def made(fields, **more):
    return finish(make_booklet({"seed": "7"} | fields | more, ["Ana"], "example.org"))


def texts(booklet):
    return [mark.text for page in booklet.pages for mark in page.marks if isinstance(mark, Text)]


@pytest.mark.parametrize("fields", KINDS)
def test_sheets_take_the_language_that_is_asked_for_and_warnings_keep_the_teachers(fields):
    english, spanish = made(fields), made(fields, lang="es")
    with in_language("es"):
        all_spanish, english_for_her = made(fields), made(fields, lang="en")
    assert spanish.pages == all_spanish.pages != english.pages == english_for_her.pages
    assert {page.language for page in spanish.pages} == {"es"}
    assert (spanish.warnings, english_for_her.warnings) == (english.warnings, all_spanish.warnings)
    assert spanish.fields == all_spanish.fields == english.fields | {"lang": "es"}


@pytest.mark.parametrize(
    ("fields", "ending"),
    [
        ({"lang": "es"}, "Las palabras están en inglés."),
        ({"words": "es"}, "The words are in Spanish."),
        ({"lang": "es", "words": "es"}, "que exista."),
        ({"words": "pato,gato,gata,rata,rama,cama,casa"}, "a real word."),
    ],
)
def test_a_sheet_says_when_its_words_are_in_another_language(fields, ending):
    assert made({"kind": "ladders", "level": "easy"} | fields).instruction.endswith(ending)


@pytest.mark.parametrize(
    ("words", "spelling"), [("es", "gato\nniño\nluna\ncamión"), ("zh", "学生\n老师\n蝴蝶\n图书馆")]
)
@pytest.mark.parametrize("kind", ["ladders", "clue-ladders"])
def test_a_spelling_list_makes_ladders_from_its_own_languages_words(kind, words, spelling):
    booklet = made({"kind": kind, "words": words, "lang": words, "spelling": spelling})
    assert spelling.split()[0] in booklet.fields["puzzles"]
    assert made(booklet.fields).pages == booklet.pages


@pytest.mark.parametrize("between", ["：", "\t"])
def test_chinese_words_with_their_meanings_take_the_chinese_list(between):
    meanings = {"春天": "一年的第一个季节", "医生": "给人看病的人", "火车": "在铁轨上跑"}
    pasted = {"spelling": "\n".join(map(between.join, meanings.items()))}
    with in_language("zh"):
        view = finish(show("#/print?kind=clue-ladders&age=8", pasted, NO_NAMES, "", "a4"))
    assert view["fields"]["words"] == "zh" and view["hasKeys"]
    assert set(meanings.values()) <= set(texts(made(view["fields"])))


def test_english_spelling_words_stay_english_for_a_spanish_teacher():
    with in_language("es"):
        view = finish(show("#/print?kind=ladders", {"spelling": "pan red"}, NO_NAMES, "", "a4"))
    assert "words" not in view["fields"]


def test_a_long_name_stays_legible_on_a_list_of_answers():
    name = "María José Núñez de la Peña"
    key = finish(make_booklet({"kind": "ladders", "level": "easy"}, [name])).pages[-1]
    sizes = [mark.size for mark in key.marks if isinstance(mark, Text) and name in mark.text]
    assert min(sizes) > 2.5


def test_other_work_between_a_booklets_slices_is_not_in_its_language():
    job = make_booklet({"kind": "book", "sections": "1 starter square", "lang": "zh"})
    assert all(
        progress.doing.isascii() and str(KIND_LABELS["mazes"]) == "Mazes" for progress in job
    )


@pytest.mark.parametrize("fields", KINDS)
def test_a_teachers_instruction_replaces_ours_and_keeps_the_puzzles(fields):
    own = "Use a red pencil, and then " + "check your work " * 10 + "twice."
    usual, reworded = made(fields), made(fields, instruction=own)
    assert own in " ".join(texts(reworded))
    assert not usual.instruction or usual.instruction not in texts(reworded)
    assert reworded.fields == usual.fields | {"instruction": own}
    for page in reworded.pages:
        lines = (mark for mark in page.marks if isinstance(mark, Text) and "check" in mark.text)
        assert all(line.x + text_width(line.text, line.size) < page.width - 10 for line in lines)


@pytest.mark.parametrize(
    "bad", [{"lang": "klingon"}, {"lang": "names"}, {"instruction": "x" * 201}]
)
def test_bad_wording_names_its_field(bad):
    with pytest.raises(InputError) as refusal:
        made(bad)
    assert refusal.value.field in bad


@pytest.mark.parametrize("command", [["print", "mazes", "--count", "1"], ["maze"]])
@pytest.mark.parametrize(
    ("flags", "tag", "word"), [([], "en", "Maze 1"), (["--lang", "es-MX"], "es", "Laberinto 1")]
)
def test_the_commands_pdf_states_its_language(tmp_path, command, flags, tag, word):
    out = tmp_path / "out.pdf"
    assert main([*command, *flags, "--size", "4", "--out", str(out)]) == 0
    assert f"/Lang ({tag})".encode() in out.read_bytes()
    assert word in pypdfium2.PdfDocument(out.read_bytes())[0].get_textpage().get_text_range()
