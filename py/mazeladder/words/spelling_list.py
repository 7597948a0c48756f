"""A week's spelling words: how each is written, and which may be mistyped."""

from collections.abc import Iterable
from functools import cache

from mazeladder.errors import InputError, quoted
from mazeladder.limits import MOST_PUZZLES
from mazeladder.messages import listed, plural, tr
from mazeladder.on_demand import page_file
from mazeladder.words.languages import ENGLISH, Language
from mazeladder.words.letters import normalise_word
from mazeladder.words.word_list import bundled_list, looks_english


class SpellingList:
    def __init__(self, typed: Iterable[str], language: Language = ENGLISH) -> None:
        """`language` is that of the word list that was chosen to go with it."""
        forms = {word: text for text in typed if (word := normalise_word(text))}
        _check_size(len(forms))
        # A word processor may have begun every line with a capital, and then none marks a name.
        marks_names = any(text.islower() for text in forms.values())
        self.written = {word: _written(word, text, marks_names) for word, text in forms.items()}
        self.words = list(self.written)
        # Only small letters go in a ladder's boxes.
        self.rung_words = [w for w, text in self.written.items() if w == text and "'" not in w]
        self.is_english = language is ENGLISH and (
            not self.rung_words or looks_english(self.rung_words)
        )
        # A child must never be asked to build a misspelling.
        self.blank_words = [word for word in self.rung_words if not self.is_doubtful(word)]

    def is_doubtful(self, word: str) -> bool:
        if not self.is_english or word in _special_forms() or not self.written[word].islower():
            return False
        owner = word.removesuffix("'s").removesuffix("'")
        return any(part not in bundled_list("full").ranks for part in owner.split("-"))

    def flaw(self, word: str) -> str:
        """What there is in the word itself that may keep it out of a ladder."""
        if word not in self.rung_words:
            return tr("A ladder has no capitals or apostrophes.")
        return tr("Not in our word list. Check the spelling.") if self.is_doubtful(word) else ""

    def doubt(self, used: Iterable[str]) -> str:
        """A sentence about those that may be mistyped, or nothing."""
        words = listed(map(quoted, filter(self.is_doubtful, used)))
        return words and tr(
            "Used, but not in our word list, so check the spelling: {words}.", words=words
        )


def _written(word: str, typed: str, marks_names: bool) -> str:
    is_ordinary = word in bundled_list("full").ranks
    is_name = marks_names and typed[0].isupper()
    if word in _special_forms() and (is_name or not is_ordinary):  # as "May" is, and "may" is not
        return _special_forms()[word]
    return word.capitalize() if is_name and not is_ordinary else word


@cache
def _special_forms() -> dict[str, str]:
    _, *lines = page_file("wordlists/written.txt").read_text(encoding="utf-8").splitlines()
    return {form.lower(): form for line in lines for form in line.split()}


def _check_size(count: int) -> None:
    if not count:
        raise InputError(tr("There are no words in this spelling list."), "spelling")
    if count > MOST_PUZZLES:
        raise InputError(
            plural(
                "This spelling list has {count:,} word. The limit is {limit}.",
                "This spelling list has {count:,} words. The limit is {limit}.",
                count,
                limit=MOST_PUZZLES,
            ),
            "spelling",
        )
