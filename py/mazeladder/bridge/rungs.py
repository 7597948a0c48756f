"""A ladder's words as the page draws them."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from mazeladder.ladder.clued.ladder import ClueLadder
from mazeladder.ladder.clued.moves import new_letter
from mazeladder.words.clue_book import filled_in, our_clues
from mazeladder.words.letters import letters
from mazeladder.words.word_list import WordList


class Rung(TypedDict):
    word: str
    letters: list[str]
    changed: int | None  # which letter differs from the rung before
    rare: bool
    meaning: str  # empty if we have none
    matches: NotRequired[list[bool]]  # in a game, the letters that are the same as the goal's


def rungs(ladder: Sequence[str], words: WordList) -> list[Rung]:
    clues = our_clues() if words.is_english else {}
    return [
        _rung(ladder, at, clues.get(word, ""), words.is_rare(word))
        for at, word in enumerate(ladder)
    ]


def clued_rungs(ladder: ClueLadder) -> list[Rung]:
    words = ladder.words
    return [_rung(words, at, ladder.clues.get(word, ""), False) for at, word in enumerate(words)]


def _rung(ladder: Sequence[str], at: int, clue: str, is_rare: bool) -> Rung:
    word = ladder[at]
    return {
        "word": word,
        "letters": list(letters(word)),
        "changed": new_letter(ladder[at - 1], word) if at else None,
        "rare": is_rare,
        "meaning": filled_in(clue, word),
    }
