"""Small files as people have them. Each stands for a whole kind."""

import json
from pathlib import Path

import pypdfium2
import pytest

CASES = Path(__file__).parents[1] / "cases"
PETS = "cat cot dot"


@pytest.mark.parametrize(
    ("name", "length", "ends"),
    [
        ("spaced.txt", 11, [[1, 1], [3, 1]]),
        *(
            (name, 7, [[1, 1], [3, 1]])
            for name in (
                "marks_ab.txt",
                "marks_sg.txt",
                "pacman.lay",
                "size_line.txt",
                "python_list.txt",
            )
        ),
        ("grid.map", 6, [[0, 0], [2, 3]]),
        ("one_is_open.txt --wall 0", 5, [[0, 0], [2, 2]]),
        ("micromouse.txt", 4, [[1, 0], [0, 0]]),
        *((name, 3, [[0, 0], [1, 1]]) for name in ("plus_lines.txt", "underscores.txt", "box.txt")),
        ("marks_ab.txt --start 3,3 --end 1,2", 4, [[3, 3], [1, 2]]),
        ("micromouse.txt --end 0,1", 3, [[1, 0], [0, 1]]),
    ],
)
def test_a_maze_is_solved(command, name, length, ends):
    name, *flags = name.split()
    arguments = CASES / "mazes" / name, *flags, "--format", "json"
    way = json.loads(command("solve", *arguments)[1])["squares"]
    assert (len(way), [way[0], way[-1]]) == (length, ends)
    assert json.loads(command("maze", *arguments)[1])["solution"]


def test_spaces_between_squares_are_no_way_through(command):
    assert command("solve", CASES / "mazes/spaced_no_way.txt")[0] == 1


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("weeks-in-rows.tsv", "cat pig red dog cow bed hen fox fed"),
        ("week-words-cell.csv", "cat pig red dog cow bed"),
        ("grid-term-note.txt --column all", "term germ note fern herd vote verb herb rode"),
        ("grid-word-work-worm.tsv", "word work worm world worth worse bird girl first"),
        ("definitions.txt --column 1", PETS),
        ("anki.txt", PETS),
        ("anki.txt --column 2", "gato cuna"),
        ("quizlet.tsv", "abate benign candid deft elated"),
        ("three_columns.tsv --column 1", "学生 医生 医师"),
        ("tiny.dic", f"{PETS} dog the"),
        ("object.json", f"{PETS} dog"),
        ("suffixes.txt", "cat ship dog"),
        ("mac_roman.txt --encoding mac-roman", "cat don't it's dog"),
    ],
)
def test_words_are_read(command, name, words):
    name, *flags = name.split()
    assert command("words", CASES / "words" / name, "--list", *flags)[1].split() == words.split()


@pytest.mark.parametrize(
    ("name", "names"),
    [
        *(
            (name, ["Ann Example", "Bo Sample"])
            for name in (
                "legal.csv",
                "logins.csv",
                "preferred.csv",
                "no-headings.tsv --names-column 2,1",
            )
        ),
        ("legal.csv --names-column 2", ["Ann", "Bo"]),
        ("numbered.txt", ["Ann", "Bo"]),
    ],
)
def test_a_sheet_has_a_name_and_nothing_else(command, tmp_path, name, names):
    def sheets(file, *flags):
        out = tmp_path / "sheets.pdf"
        said = command("print", "mazes", "--seed", "a", "--names", file, *flags, "--out", out)[2]
        assert all(f"“{name}”" in said for name in names)
        return [
            page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(out.read_bytes())
        ]

    name, *flags = name.split()
    (tmp_path / "clean.txt").write_text("\n".join(names))
    found = sheets(CASES / "names" / name, *flags)
    assert found == sheets(tmp_path / "clean.txt")
    assert all(name in sheet for name, sheet in zip(names, found, strict=True))


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("solve mazes/one_is_open.txt", "--wall 0"),
        ("solve mazes/spaced.txt --start 9,9", "from 0,0 to 4,6"),
        ("solve mazes/spaced.txt --end 0,0", "--end"),
        ("solve mazes/spaced.txt --wall X", "--wall"),
        ("words words/grid-term-note.txt", "--column"),
        ("words words/definitions.txt", "--column"),
        ("words words/three_columns.tsv", "--column"),
        ("print mazes --names names/no-headings.tsv --out -", "--names-column"),
        ("print mazes --names names/textedit.rtf --out -", "RTF"),
    ],
)
def test_a_question_is_one_line_that_names_its_flag(command, monkeypatch, arguments, advice):
    monkeypatch.chdir(CASES)
    status, output, errors = command(*arguments.split())
    assert (status, output, errors.count("\n"), advice in errors) == (2, "", 1, True)
