import json

import pytest

from mazeladder.lab.exercises import EXERCISES
from tests.lab.solutions import FAST

RIGHT = "# café\n" + FAST["walls as a set of frozensets"]


def test_a_class_of_files_is_checked_one_by_one(command, tmp_path):
    files = {
        "notepad.py": (RIGHT.replace("\n", "\r\n").encode("utf-8-sig"), None),
        "wide.py": (RIGHT.encode("utf-16"), None),
        "old.py": (RIGHT.encode("cp1252"), None),
        "noisy.py": (b"import os; os.write(1, b'{')\n" + RIGHT.encode(), None),
        "wraps.py": (EXERCISES["walls"].buggy_code(1).encode(), "wraps-around"),
        "stuck.py": (b"import itertools\nsum(itertools.count())", "endless"),
        "dies.py": (b"import os\nos._exit(0)", "error"),
        "greedy.py": (b"x = bytearray(1 << 50)", "memory"),
        "essay.py": (b"PK\x03\x04\x00\x00\x81\x00\x00\x00\xff", "unreadable"),
    }
    for name, (data, _) in files.items():
        (tmp_path / name).write_bytes(data)
    paths = [tmp_path / name for name in files]
    status, output, _ = command("check", "walls", *paths, "--seconds", "5", "--format", "json")
    assert status == 1
    assert [
        (report["file"], report["passed"], [finding["kind"] for finding in report["findings"]])
        for report in map(json.loads, output.splitlines())
    ] == [
        (str(tmp_path / name), not kind, [kind] if kind else [])
        for name, (_, kind) in files.items()
    ]
    assert command("check", "walls", paths[0]) == (0, f"pass  {paths[0]}\n", "")


def test_the_help_says_that_it_runs_their_code(command, capfd):
    with pytest.raises(SystemExit):
        command("check", "--help")
    assert "RUNS THEIR CODE with your own rights" in " ".join(capfd.readouterr().out.split())
