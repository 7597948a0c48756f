"""A child process that answers questions, a line of JSON each, and is replaced if it hangs."""

import json
import os
import resource
import select
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tools.marking.programs import ROOT

_MEMORY = 1 << 30


class NoAnswerError(Exception):
    pass


class Worker:
    """Runs `python -m module`, which must call `serve`."""

    def __init__(self, module: str, hash_seed: int, seconds: float) -> None:
        self._module, self._hash_seed, self._seconds = module, hash_seed, seconds
        self._process: subprocess.Popen[str] | None = None

    def ask(self, *question: object) -> Any:
        self._process = self._process or subprocess.Popen(
            [sys.executable, "-m", self._module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=ROOT,
            env={**os.environ, "PYTHONHASHSEED": str(self._hash_seed)},
            text=True,
            start_new_session=True,  # so that its own children can be ended with it
        )
        questions, answers = self._process.stdin, self._process.stdout
        assert questions and answers
        print(json.dumps(question), file=questions, flush=True)
        in_time = select.select([answers], [], [], self._seconds)[0]
        if in_time and (line := answers.readline()):
            return json.loads(line)
        self.close()
        raise NoAnswerError("the process died" if in_time else f"no answer in {self._seconds} s")

    def close(self) -> None:
        if self._process:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.communicate()
            self._process = None


def serve(answer: Callable[..., object]) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    # The pipes are moved aside, so that a program's print or input cannot reach them.
    with os.fdopen(os.dup(0)) as questions, os.fdopen(os.dup(1), "w") as answers:
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        for line in questions:
            print(json.dumps(answer(*json.loads(line))), file=answers, flush=True)
