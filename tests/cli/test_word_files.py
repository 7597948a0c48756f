import json
import re
from datetime import date

import openpyxl

from mazeladder import find_ladder


def test_what_was_skipped_is_reported_apart_from_the_words(command, tmp_path):
    file = tmp_path / "week.csv"
    file.write_text("Our spelling list\nword,count\ncat,1\nCot,2\ncat,3\n")
    status, output, errors = command("words", file, "--list")
    assert (status, output) == (0, "cat\ncot\n")
    assert errors.splitlines() == [
        "Skipped “Our spelling list” on line 1: a title.",
        "Skipped “word,count” on line 2: headings.",
        "Left out 1 duplicate.",
        "Left out column 2 (“count”). To choose, use --column.",
    ]


def test_an_assumed_encoding_is_shown_and_any_other_can_be_chosen(command, tmp_path):
    file = tmp_path / "old.txt"
    file.write_bytes("cat\nłąka\n".encode("cp1250"))
    assert command("words", file, "--list", "--encoding", "CP1250") == (0, "cat\nłąka\n", "")
    for wrong in ("klingon", "base64", "utf-8"):
        status, _, errors = command("words", file, "--encoding", wrong)
        assert (status, "--encoding" in errors) == (2, True)
    file.write_bytes("cat\naño\n".encode("cp1252"))
    assert re.search("Windows-1252.*“año”.*--encoding", command("words", file)[2])


def test_an_excel_file_is_read_a_tab_at_a_time(command, tmp_path):
    book, file = openpyxl.Workbook(), tmp_path / "words.xlsx"
    for row in (
        ["Our words"],
        [],
        [None, "Word", "Seen"],
        [None, "cat", 3],
        [None, True, date.today()],
    ):
        book.active.append(row)
    book.create_sheet("Spring").append(["hen", "fox"])
    book.save(file)
    status, output, errors = command("words", file, "--list")
    assert (status, output) == (0, "cat\ntrue\n")
    assert re.search("“Spring”.*--excel-tab", errors)
    assert command("words", file, "--list", "--excel-tab", "Spring")[1] == "hen\nfox\n"
    assert command("words", file, "--excel-tab", "Summer")[0] == 2
    file.write_bytes(file.read_bytes()[:-40])
    assert "cannot be read" in command("words", file)[2]


def test_every_command_that_takes_a_list_takes_its_columns(command, tmp_path):
    file = tmp_path / "pairs.txt"
    file.write_text("cold: frío\ncord: cuerda\ncard: tarjeta\n")
    for arguments in (
        ["ladder", "cold", "card", "--words", file],
        ["explore", "cold", "--words", file],
        ["puzzle", "--spelling", file],
        ["print", "ladders", "--spelling", file, "--out", tmp_path / "a.pdf"],
    ):
        status, _, errors = command(*arguments)
        assert (status, errors.count("\n"), "--column" in errors) == (2, 1, True)
        assert command(*arguments, "--column", 1)[0] == 0
    assert find_ladder("cold", "card", file, column=1)["ladder"] == ["cold", "cord", "card"]


def test_a_file_can_be_added_to_a_bundled_list(command, tmp_path):
    file = tmp_path / "names.txt"
    file.write_text("Zat\n")
    flags = ("--words", file, "--with", "common", "--format", "json")
    assert json.loads(command("ladder", "zat", "cot", *flags)[1])["ladder"] == ["zat", "cat", "cot"]
    assert command("words", "full", "--with", "common")[0] == 2
