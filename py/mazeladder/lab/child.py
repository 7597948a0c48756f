"""Checks one answer in a process of its own: `python -m mazeladder.lab.child SECONDS`.

The exercise and its code come on standard input, and the mark goes out, both as JSON.
"""

import json
import os
import sys
from contextlib import suppress

from mazeladder.jobs import finish
from mazeladder.lab.diagnosis import check_program
from mazeladder.lab.exercises import EXERCISES, program_for
from mazeladder.lab.homework.marks import Mark

_MOST_MEMORY = 1 << 30


def main() -> None:
    if sys.platform != "win32":
        import resource

        seconds = 2 * int(sys.argv[1])  # in case the command itself is killed
        for limit, most in ((resource.RLIMIT_AS, _MOST_MEMORY), (resource.RLIMIT_CPU, seconds)):
            with suppress(ValueError, OSError):  # macOS refuses the first.
                resource.setrlimit(limit, (most, most))
    exercise, source, earlier = json.load(sys.stdin.buffer)
    # The mark gets a channel of its own, which nothing that the code prints can reach.
    report = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    own_process = os.getpid()
    verdict = finish(check_program(EXERCISES[exercise], program_for(exercise, source, earlier)))
    marks = (Mark(kind=found.kind, message=found.message) for found in verdict.findings)
    if os.getpid() == own_process:  # The code may have forked.
        print(json.dumps(next(marks, Mark(kind="", message=""))), file=report, flush=True)
    os._exit(0)


if __name__ == "__main__":
    main()
