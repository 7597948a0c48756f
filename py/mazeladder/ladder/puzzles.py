"""Puzzles."""

from mazeladder.jobs import Job
from mazeladder.links import Fields


def with_puzzle(fields: Fields) -> Job[Fields]:
    yield from ()
    return fields
