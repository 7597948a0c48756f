"""All that a teacher pasted as her spelling list."""

from contextlib import suppress
from typing import NamedTuple

from mazeladder.errors import InputError, about_field
from mazeladder.jobs import Job
from mazeladder.text.table import Table, most
from mazeladder.words.clues import CLUE_PARTINGS, gives_away, read_clues
from mazeladder.words.languages import ENGLISH, Language, readers_language
from mazeladder.words.letters import normalise_word
from mazeladder.words.list_cells import is_unspaced_phrase
from mazeladder.words.reading import PHRASE, SIGNATURE, WORD_PARTINGS, read_words
from mazeladder.words.spelling_list import SpellingList
from mazeladder.words.term import read_weeks
from mazeladder.words.word_list import bundled_list


class Week(NamedTuple):
    spelling: SpellingList
    phrases: dict[str, str]  # how each is written, such as "a lot" or "el gato"
    meanings: dict[str, str]  # from beside the words
    skipped: dict[str, list[str]]  # by reason
    guesses: list[str]  # about how it was read


def read_week(text: str, language: Language) -> Job[Week]:
    with about_field("spelling"):
        table = Table(text, WORD_PARTINGS)
        spelling = SpellingList((yield from read_words(table, as_typed=True)), language)
    pairs = [s for s in table.skipped if s.reason == str(PHRASE) and _is_a_pair(s.text)]
    table.skipped = [each for each in table.skipped if each not in pairs]
    phrases = {normalise_word(each.text): each.text for each in pairs}
    meanings, guesses = _meanings(text, spelling) or ({}, table.guesses())
    return Week(spelling, phrases, meanings, table.skipped_by_reason(), guesses)


def list_for_week(text: str) -> Job[dict[str, str]]:
    """The fields that choose the reader's own language, if these words are in it."""
    language = readers_language()
    if language is ENGLISH:
        return {}
    with about_field("spelling"):
        weeks = read_weeks(Table(text, WORD_PARTINGS))
    spelling = (yield from read_week(weeks[0].text if weeks else text, ENGLISH)).spelling
    known = sum(word in bundled_list(language.words).ranks for word in spelling.words)
    is_hers = not spelling.is_english and 4 * known >= len(spelling.words)
    return {"words": language.words, "age": ""} if is_hers else {}


def _is_a_pair(text: str) -> bool:
    """Anything longer is more likely a message to parents."""
    return text.count(" ") == 1 and not (SIGNATURE.match(text) or any(map(str.isdigit, text)))


def _meanings(text: str, spelling: SpellingList) -> tuple[dict[str, str], list[str]] | None:
    """And the guesses made. A second column may instead hold words, weeks or examples."""
    with suppress(InputError):
        table = Table(text, CLUE_PARTINGS)
        clues = read_clues(table)
        if most(_is_meaning(clues.get(word, ""), word) for word in spelling.words):
            return clues, table.guesses()
    return None


def _is_meaning(text: str, word: str) -> bool:
    is_phrase = sum(map(str.isalpha, text.split())) > 1 or is_unspaced_phrase(text)
    return is_phrase and not gives_away(text, word)
