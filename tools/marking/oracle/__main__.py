"""The oracle's worker. It is slow and plain, and shares no code with the checker it measures."""

import gc
import json
import os
from functools import cache
from random import Random

from tools.marking.oracle import ladder, maze, solve, union_find, walls
from tools.marking.oracle.case import Case
from tools.marking.oracle.trial import try_program
from tools.marking.worker import serve

_CASES = {
    "walls": walls.cases,
    "union-find": union_find.cases,
    "maze": maze.cases,
    "solve": solve.cases,
    "ladder": ladder.cases,
}


@cache
def _cases(exercise: str, seed: int, reduced: bool) -> list[Case]:
    cases = list(_CASES[exercise](Random(seed)))
    gc.freeze()  # Or each child would spend its time on collecting them.
    return cases[::3] if reduced else cases


def _label(exercise: str, source: str, seed: int, reduced: bool) -> object:
    cases = _cases(exercise, seed, reduced)
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            os.dup2(1, 2)  # What it writes as errors goes nowhere too.
            os.write(writing, json.dumps(try_program(source, cases, seed)).encode())
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        answer = pipe.read()
    os.waitpid(child, 0)
    return json.loads(answer) if answer else ("the process died", [])


if __name__ == "__main__":
    serve(_label)
