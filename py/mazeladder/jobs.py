"""Long work, cut into slices so that the page can show progress and cancel it."""

from collections.abc import Generator, Iterator
from itertools import count, islice
from typing import Any, NamedTuple, TypeVar

Result = TypeVar("Result")


class Progress(NamedTuple):
    doing: str
    share: float  # from 0 to 1


Job = Generator[Progress, None, Result]


def finish(job: Generator[Any, None, Result]) -> Result:
    """Run a job or an algorithm to its end, and give its result."""
    try:
        while True:
            next(job)
    except StopIteration as stop:
        result: Result = stop.value
        return result


def in_slices(
    steps: Generator[Any, None, Result], doing: str, expected: int, slice_size: int = 10_000
) -> Job[Result]:
    """An algorithm that takes about `expected` steps, as a job."""
    results: list[Result] = []

    def keep_result() -> Generator[Any, None, None]:
        results.append((yield from steps))

    yield from run_in_slices(keep_result(), doing, expected, slice_size)
    return results[0]


def run_in_slices(
    steps: Iterator[object], doing: str, expected: int, slice_size: int = 10_000
) -> Job[None]:
    """The same for an algorithm with no result, which saves a little on every step."""
    finished = object()
    for done in count(slice_size, slice_size):
        if next(islice(steps, slice_size - 1, None), finished) is finished:
            return
        yield Progress(doing, min(1.0, done / expected))


def shown_as(progress: Progress, job: Job[Result]) -> Job[Result]:
    """A small part of a long job, which reports the progress of the whole."""
    while True:
        yield progress
        try:
            next(job)
        except StopIteration as stop:
            result: Result = stop.value
            return result
