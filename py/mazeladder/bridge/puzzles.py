"""The Puzzles dialog's calls. No answer is sent to the page."""

from typing import NotRequired, TypedDict

from mazeladder.bridge.calls import call
from mazeladder.jobs import Job
from mazeladder.ladder import puzzles
from mazeladder.ladder.par import Puzzle
from mazeladder.ladder.spelling_puzzles import spelling_puzzles
from mazeladder.links.fields import Fields
from mazeladder.text.table import Table
from mazeladder.words.reading import WORD_PARTINGS, read_words


class Offer(TypedDict):
    fields: Fields
    par: int
    carroll: NotRequired[int]  # the steps that he took


class Unused(TypedDict):
    reason: str
    words: list[str]


class SpellingOffers(TypedDict):
    read: int
    used: int
    puzzles: list[Offer]
    doubt: str  # about words that may be mistyped
    unused: list[Unused]


@call
def classics() -> list[Offer]:
    return [{**_offer(puzzle), "carroll": steps} for puzzle, steps in puzzles.classics()]


@call
def spelling(text: str) -> Job[SpellingOffers]:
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


def _offer(puzzle: Puzzle) -> Offer:
    return {"fields": puzzle.to_fields(), "par": puzzle.par}
