"""What a shell expects of a command. Each test runs it as its own process."""

import os
import signal
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from mazeladder import draw_maze

COMMAND = [sys.executable, "-m", "mazeladder"]
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="These are a Unix shell's habits.")


def run(*arguments, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run([*COMMAND, *map(str, arguments)], check=False, **streams)


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


def test_a_dash_is_standard_input_or_output(tmp_path):
    maze = draw_maze(seed="a").encode()
    assert run("maze", "-", "--out", "-", input=maze, cwd=tmp_path).stdout == maze
    assert run("words", "-", "--list", input=b"Cat, dog").stdout == b"cat\ndog\n"
    sheets = run("print", "mazes", "--names", "-", "--out", "-", input=b"Ann", cwd=tmp_path)
    assert sheets.stdout.startswith(b"%PDF")
    assert run("check", "walls", "-", "-", input=b"").returncode == 2
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(
    not Path("/dev/full").exists(), reason="There is no device that is always full."
)
@pytest.mark.parametrize("arguments", ["maze", "maze --size 200", "maze --out /dev/full", "--help"])
def test_a_full_disk_is_one_line(arguments):
    with Path("/dev/full").open("wb") as full:
        done = run(*arguments.split(), stdout=full)
    assert (done.returncode, done.stderr.count(b"\n"), b"No space" in done.stderr) == (2, 1, True)


@pytest.mark.parametrize(("stream", "arguments"), [(1, "maze"), (0, "solve -")])
def test_a_closed_stream_is_one_line(stream, arguments):
    done = run(*arguments.split(), preexec_fn=lambda: os.close(stream))
    assert (done.returncode, done.stderr.count(b"\n"), b"closed" in done.stderr) == (2, 1, True)


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("check walls -", 1),
        ("ladder ocean zebra --format json", 1),
        ("maze --count 999", 0),
        ("maze --size 1", 2),
    ],
)
def test_a_closed_pipe_never_changes_the_status(closed_pipe, arguments, status):
    done = run(*arguments.split(), input=b"pass", stdout=closed_pipe, stderr=closed_pipe)
    assert done.returncode == status


def test_out_keeps_permissions_and_refuses_a_folder(command, tmp_path):
    old = tmp_path / "old.txt"
    old.touch()
    old.chmod(0o640)
    assert command("maze", "--out", old)[0] == 0
    assert stat.S_IMODE(old.stat().st_mode) == 0o640
    for folder in (tmp_path, f"{tmp_path}/new/"):
        status, _, errors = command("maze", "--out", folder)
        assert (status, "folder" in errors) == (2, True)
    assert list(tmp_path.iterdir()) == [old]


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_being_terminated_leaves_the_old_file_and_no_other(tmp_path, ending):
    old, number = tmp_path / "old.txt", getattr(signal, ending)
    old.write_text("precious")
    process = subprocess.Popen(
        [*COMMAND, "maze", "--count", "1000000", "--out", old],
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    )
    while process.poll() is None and not any(part.stat().st_size for part in tmp_path.glob(".*")):
        os.sched_yield()
    process.send_signal(number)
    assert process.wait() == 128 + number
    assert (list(tmp_path.iterdir()), old.read_text()) == ([old], "precious")
