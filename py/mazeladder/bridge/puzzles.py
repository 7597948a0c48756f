"""The Puzzles dialog's calls. No answer is shown."""

from typing import TypedDict

from mazeladder.bridge.calls import call
from mazeladder.jobs import Job
from mazeladder.ladder import puzzles
from mazeladder.ladder.clued.spelling import ladders_for_list
from mazeladder.links.fields import Fields
from mazeladder.messages import plural, tr
from mazeladder.text.table import Table
from mazeladder.words.list_choice import DEFAULT_WORDS, ListChoice
from mazeladder.words.reading import WORD_PARTINGS, read_words
from mazeladder.words.spelling_list import SpellingList


class Offer(TypedDict):
    fields: Fields
    name: str
    about: str


class Unused(TypedDict):
    reason: str
    words: list[str]


class SpellingOffers(TypedDict):
    read: int
    used: int
    puzzles: list[Offer]
    guesses: str  # about how the list was read
    unused: list[Unused]


@call
def classics() -> list[Offer]:
    return [
        {
            "fields": puzzle.to_fields(),
            "name": f"{puzzle.settings.start} → {puzzle.settings.end}",
            "about": tr("Par {par}, Carroll {carroll}", par=puzzle.par, carroll=steps),
        }
        for puzzle, steps in puzzles.classics()
    ]


@call
def spelling(text: str, age: str, list_name: str = DEFAULT_WORDS) -> Job[SpellingOffers]:
    """The same words always give the same puzzles, so a class can compare its answers."""
    table = Table(text, WORD_PARTINGS)
    choice = ListChoice.from_fields({"age": age, "words": list_name})
    words = SpellingList((yield from read_words(table, as_typed=True)), choice.language)
    ladders, unused = yield from ladders_for_list(words, choice, "")
    reasons: dict[str, list[str]] = {}
    for word, reason in unused.items():
        reasons.setdefault(reason, []).append(words.written[word])
    return {
        "read": len(words.words),
        "used": len(words.words) - len(unused),
        "puzzles": [
            {
                "fields": ladder.to_fields(),
                "name": f"{ladder.words[0]} → …",
                "about": plural("{count} clue", "{count} clues", len(ladder.clues)),
            }
            for ladder in ladders
        ],
        "guesses": " ".join(table.guesses()),
        "unused": [
            {"reason": reason, "words": texts}
            for reason, texts in (reasons | table.skipped_by_reason()).items()
        ],
    }
