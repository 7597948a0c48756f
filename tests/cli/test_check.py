import csv
import json
import os
import select
import sys

import pytest

from mazeladder.lab.exercises import EXERCISES
from mazeladder.lab.homework.handing_in import write_homework

RIGHT = "# café\n" + EXERCISES["walls"].working
WRAPS = EXERCISES["walls"].buggy_code(1)


def save(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def test_a_class_of_files_is_checked_one_by_one(command, tmp_path):
    files = {
        "notepad.py": (RIGHT.replace("\n", "\r\n").encode("utf-8-sig"), None),
        "wide.py": (RIGHT.encode("utf-16"), None),
        "old.py": (RIGHT.encode("cp1252"), None),
        "noisy.py": (b"import os; os.write(1, b'{')\n" + RIGHT.encode(), None),
        "wraps.py": (WRAPS.encode(), "wraps-around"),
        "stuck.py": (b"while True: pass", "endless"),
        "dies.py": (b"import os\nos._exit(0)", "error"),
        "greedy.py": (b"x = bytearray(1 << 50)", "memory"),
        "essay.py": (b"PK\x03\x04\x00\x00\x81\x00\x00\x00\xff", "unreadable"),
    }
    for name, (data, _) in files.items():
        (tmp_path / name).write_bytes(data)
    paths = [tmp_path / name for name in files]
    status, output, _ = command("check", "walls", *paths, "--format", "json")
    assert status == 1
    assert [
        (report["file"], report["passed"], [finding["kind"] for finding in report["findings"]])
        for report in map(json.loads, output.splitlines())
    ] == [
        (str(tmp_path / name), not kind, [kind] if kind else [])
        for name, (_, kind) in files.items()
    ]
    assert command("check", "walls", paths[0]) == (0, f"pass  {paths[0]}\n", "")


def test_the_clock_does_not_call_code_wrong(command, tmp_path):
    save(tmp_path, {"busy.py": "import itertools\nsum(itertools.count())"})
    status, output, _ = command("check", "walls", tmp_path / "busy.py", "--seconds", "1")
    assert status == 1
    assert output.startswith("could not finish")


def test_homework_files_and_code_in_a_folder_become_a_table(command, tmp_path):
    sets = EXERCISES["union-find"].working
    both = ["walls", "union-find"]
    files = {
        "a.json": write_homework("=1+1", both, {"walls": RIGHT, "union-find": sets}, {}),
        "b.json": write_homework("李, “Zoë”", both, {"walls": WRAPS}, {}),
        "c.json": write_homework("Cut", both, {"walls": RIGHT}, {})[:-40],
        "007/sets.py": sets,
        "007/walls.py": RIGHT,
        "notes.md": "Due on Friday",
        "__MACOSX/._a.json": "",
    }
    save(tmp_path / "9B", files)
    status, _, errors = command("check", tmp_path / "9B", "--out", tmp_path / "marks.csv")
    assert status == 1
    assert "notes.md" in errors
    assert "__MACOSX" not in errors
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as table:
        rows = list(csv.DictReader(table))
    columns = ("name", "passed", "score", "out_of", *both, "kinds")
    assert [tuple(row[column] for column in columns) for row in rows] == [
        ("'007", "yes", "2", "2", "yes", "yes", ""),
        ("'=1+1", "yes", "2", "2", "yes", "yes", ""),
        ("c", "no", "0", "2", "", "", "unreadable"),
        ("李, “Zoë”", "no", "0", "2", "no", "", "wraps-around unanswered"),
    ]


def test_a_pattern_that_the_shell_left_alone_is_expanded(command, tmp_path):
    save(tmp_path, {"a.py": RIGHT, "b.py": WRAPS, "c.txt": RIGHT, "[ab].py": RIGHT})
    output = command("check", "walls", tmp_path / "?.py", "--format", "csv")[1]
    rows = csv.DictReader(output.splitlines())
    assert [(row["name"], row["passed"]) for row in rows] == [("a", "yes"), ("b", "no")]
    assert command("check", tmp_path / "[ab].py")[:2] == (0, f"pass  {tmp_path / '[ab].py'}\n")


@pytest.mark.parametrize("name", ["*.py", "", "absent.py"])
def test_nothing_to_check_is_refused(command, tmp_path, name):
    status, output, errors = command("check", "walls", tmp_path / name)
    assert (status, output) == (2, "")
    assert tmp_path.name in errors


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux shows a process that has left.")
@pytest.mark.parametrize("leaves_the_group", [False, True])
def test_no_child_process_outlives_a_check(command, tmp_path, leaves_the_group):
    # The child holds one end of a pipe, which reads as ended only when the child has.
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    starts = (
        f"import subprocess\nheld = open({str(pipe)!r}, 'w')\n"
        "print('begun', file=held, flush=True)\n"
        f"subprocess.Popen(['sleep', '60'], stdout=held, start_new_session={leaves_the_group})\n"
    )
    save(tmp_path, {"a.py": starts + RIGHT})
    assert command("check", "walls", tmp_path / "a.py")[0] == 0
    assert os.read(reader, 99) == b"begun\n"
    assert select.select([reader], [], [], 30)[0]
    assert os.read(reader, 99) == b""
    os.close(reader)


def test_the_help_says_that_it_runs_their_code(command, capfd):
    with pytest.raises(SystemExit):
        command("check", "--help")
    assert "RUNS THEIR CODE with your own rights" in " ".join(capfd.readouterr().out.split())
