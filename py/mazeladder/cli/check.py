"""`mazeladder check`."""

import json
import subprocess
import sys
from argparse import Namespace
from tempfile import TemporaryDirectory
from typing import Any

from mazeladder.cli.options import Commands, add_command, add_output_flags, chosen_format
from mazeladder.cli.output import write_output
from mazeladder.errors import InputError
from mazeladder.files import read_user_file
from mazeladder.lab.exercises import EXERCISES
from mazeladder.lab.source import decode_code
from mazeladder.links.fields import read_number
from mazeladder.messages import tr

_SECONDS = 20
_SUMMARY = (
    "Check students' answers to a Lab exercise. This RUNS THEIR CODE with your own rights: it can "
    "read, change and send whatever you can. Read the files first, or use the Lab tab."
)


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "check", _SUMMARY, _run)
    parser.add_argument(
        "exercise", metavar="EXERCISE", choices=EXERCISES, help=", ".join(EXERCISES)
    )
    parser.add_argument("files", metavar="FILE", nargs="+")
    parser.add_argument(
        "--seconds", default="", help=f"the limit for each file (default: {_SECONDS})"
    )
    add_output_flags(parser, ("text", "json"))


def _run(options: Namespace) -> int:
    seconds = read_number({"seconds": options.seconds}, "seconds", range(1, 3601), _SECONDS)
    show = _as_json if chosen_format(options) == "json" else _as_text
    # All are read first, so that a mistyped name is refused before any code is run.
    files = [(path, read_user_file(path)) for path in options.files]
    reports = [{"file": path} | _check(options.exercise, data, seconds) for path, data in files]
    write_output(map(show, reports), options.out)
    return 0 if all(report["passed"] for report in reports) else 1


def _check(exercise: str, data: bytes, seconds: int) -> dict[str, Any]:
    try:
        source = decode_code(data)
        # An empty folder, so that a student's queue.py cannot stand in for Python's.
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            child = subprocess.run(
                [sys.executable, "-m", "mazeladder.lab.child", exercise],
                input=source.encode(),
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=folder,
                timeout=seconds,
                check=False,
            )
        verdict: dict[str, Any] = json.loads(child.stdout)
    except InputError as error:
        return _failure("unreadable", str(error))
    except subprocess.TimeoutExpired:
        return _failure(
            "endless",
            tr("It was still running after {seconds} s, so it was stopped.", seconds=seconds),
        )
    except ValueError:
        return _failure("error", tr("It made Python itself stop."))
    return verdict


def _failure(kind: str, message: str) -> dict[str, Any]:
    return {"passed": False, "findings": [{"kind": kind, "message": message}]}


def _as_json(report: dict[str, Any]) -> str:
    return json.dumps(report) + "\n"


def _as_text(report: dict[str, Any]) -> str:
    lines = [f"{tr('pass') if report['passed'] else tr('FAIL')}  {report['file']}"]
    lines += [f"      {finding['message']}" for finding in report["findings"]]
    # A message can quote the student's text, which must not steer the terminal.
    return "".join("".join(filter(str.isprintable, line)) + "\n" for line in lines)
