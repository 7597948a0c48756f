"""The Puzzles dialog's calls. No answer is sent to the page."""

from typing import Any

from mazeladder.jobs import Job
from mazeladder.ladder import puzzles
from mazeladder.ladder.par import Puzzle
from mazeladder.ladder.reading import WORD_PARTINGS, read_words
from mazeladder.ladder.spelling_puzzles import spelling_puzzles
from mazeladder.text.table import Table


def classics() -> list[dict[str, Any]]:
    return [_offer(puzzle) | {"carroll": steps} for puzzle, steps in puzzles.classics()]


def spelling(text: str) -> Job[dict[str, Any]]:
    """The same words always give the same puzzles, so a class can compare its answers."""
    table = Table(text, WORD_PARTINGS)
    words = yield from read_words(table)
    made = yield from spelling_puzzles(words, seed="")
    reasons = made.left_out(table.skipped)
    return {
        "read": len(words),
        "used": len(words) - len(made.unused),
        "puzzles": [_offer(puzzle) for puzzle in made.puzzles],
        "doubt": " ".join(filter(None, [made.doubt(), *table.guesses()])),
        "unused": [{"reason": reason, "words": words} for reason, words in reasons.items()],
    }


def _offer(puzzle: Puzzle) -> dict[str, Any]:
    return {"fields": puzzle.to_fields(), "par": puzzle.par}
