import json


def test_what_was_skipped_is_reported_apart_from_the_words(command, tmp_path):
    file = tmp_path / "week.csv"
    file.write_text("Our spelling list\nword,count\ncat,1\nCot,2\ncat,3\n")
    status, output, errors = command("words", file, "--list")
    assert (status, output) == (0, "cat\ncot\n")
    assert errors.splitlines() == [
        "Skipped “Our spelling list” on line 1: a title.",
        "Skipped “word,count” on line 2: headings (the words are in column 1).",
        "Left out 1 duplicate.",
    ]


def test_an_unclear_encoding_can_be_chosen(command, tmp_path):
    file = tmp_path / "rare.txt"
    file.write_bytes("饕餮\n".encode("gb18030"))
    status, _, errors = command("words", file)
    assert status == 2 and "--encoding" in errors
    assert command("words", file, "--list", "--encoding", "GB18030")[:2] == (0, "饕餮\n")


def test_a_file_can_be_added_to_a_bundled_list(command, tmp_path):
    file = tmp_path / "names.txt"
    file.write_text("Zat\n")
    flags = ("--words", file, "--with", "common", "--format", "json")
    assert json.loads(command("ladder", "zat", "cot", *flags)[1])["ladder"] == ["zat", "cat", "cot"]
    assert command("words", "full", "--with", "common")[0] == 2
