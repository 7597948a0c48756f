"""The Puzzles dialog's calls. No answer is sent to the page."""

from typing import Any

from mazeladder.jobs import Job
from mazeladder.ladder import puzzles
from mazeladder.ladder.par import Puzzle
from mazeladder.ladder.reading import read_list
from mazeladder.ladder.spelling_puzzles import spelling_puzzles


def classics() -> list[dict[str, Any]]:
    return [_offer(puzzle) | {"carroll": steps} for puzzle, steps in puzzles.classics()]


def spelling(text: str) -> Job[dict[str, Any]]:
    """The same words always give the same puzzles, so a class can compare its answers."""
    reading = yield from read_list(text)
    made = yield from spelling_puzzles(reading.words, seed="")
    reasons = made.left_out(reading.skipped)
    return {
        "read": len(reading.words),
        "used": len(reading.words) - len(made.unused),
        "puzzles": [_offer(puzzle) for puzzle in made.puzzles],
        "doubt": made.doubt(),
        "unused": [{"reason": reason, "words": words} for reason, words in reasons.items()],
    }


def _offer(puzzle: Puzzle) -> dict[str, Any]:
    return {"fields": puzzle.to_fields(), "par": puzzle.par}
