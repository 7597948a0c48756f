"""Checks one file in a process of its own: `python -m mazeladder.lab.child EXERCISE`.

The code comes on standard input, and the verdict goes out as JSON.
"""

import json
import os
import sys
from contextlib import suppress

from mazeladder.jobs import finish
from mazeladder.lab.checker import check_code
from mazeladder.lab.exercises import EXERCISES

_MOST_MEMORY = 1 << 30


def main() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS refuses; the time limit still holds.
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    source = sys.stdin.buffer.read().decode()
    # The verdict gets a channel of its own, which nothing that the code prints can reach.
    report = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    verdict = finish(check_code(EXERCISES[sys.argv[1]].check, source))
    findings = [{"kind": found.kind, "message": found.message} for found in verdict.findings]
    print(json.dumps({"passed": verdict.passed, "findings": findings}), file=report, flush=True)
    os._exit(0)  # Without waiting for any thread that the code started.


if __name__ == "__main__":
    main()
