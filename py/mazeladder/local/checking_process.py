"""Runs one check in a process of its own, and then ends all that it started."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from mazeladder.lab.finding import UNFINISHED
from mazeladder.lab.homework.marks import Mark
from mazeladder.local.writing import tidy_endings
from mazeladder.messages import tr

_LABEL = "MAZELADDER_CHECK"  # in the environment, which the processes that it starts inherit


def check_apart(exercise: str, source: str, earlier: Mapping[str, str], seconds: int) -> Mark:
    # An empty folder, so that a student's queue.py cannot stand in for Python's. The mark comes
    # by a file, since a pipe stays open for as long as any process holds it.
    with (
        tidy_endings(),
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        TemporaryFile() as report,
        subprocess.Popen(
            [sys.executable, "-m", "mazeladder.lab.child", str(seconds)],
            stdin=subprocess.PIPE,
            stdout=report,
            stderr=subprocess.DEVNULL,
            cwd=folder,
            env=os.environ | {_LABEL: folder, "PYTHONHASHSEED": "0"},
            start_new_session=True,
        ) as child,
    ):
        try:
            child.communicate(json.dumps([exercise, source, earlier]).encode(), seconds)
        except subprocess.TimeoutExpired:
            message = tr(
                "The check could not finish in {seconds} s, so it is not known whether the code "
                "is right.",
                seconds=seconds,
            )
            return Mark(kind=UNFINISHED, message=message)
        finally:
            _end_all(child, f"{_LABEL}={folder}\0".encode())
        report.seek(0)
        try:
            mark: Mark = json.load(report)
        except ValueError:
            return Mark(kind="error", message=tr("It made Python itself stop."))
        return mark


def _end_all(child: subprocess.Popen[bytes], label: bytes) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(child.pid)], capture_output=True)
        return
    with suppress(OSError):
        os.killpg(child.pid, signal.SIGKILL)
    # One that has left the group is found by its label, where the system shows that.
    while strays := [path for path in Path("/proc").glob("[0-9]*") if label in _environment(path)]:
        for stray in strays:
            with suppress(ProcessLookupError):
                os.kill(int(stray.name), signal.SIGKILL)


def _environment(process: Path) -> bytes:
    try:
        return (process / "environ").read_bytes()
    except OSError:  # It has ended, or is somebody else's.
        return b""
