"""The languages that we have words for. Only English has clues, pictures and reading ages."""

from typing import NamedTuple

from mazeladder.errors import InputError
from mazeladder.messages import Lazy, language_in_use, tr


class Language(NamedTuple):
    tag: str
    words: str  # the name of its usual list
    label: Lazy
    title: Lazy  # of that list, as it reads in a sentence
    example: tuple[str, str]  # the ends of the ladder that is shown first
    lengths: range  # of the words in a puzzle
    note: Lazy

    def note_if_foreign(self) -> str:
        """Told to make a real word, a child makes one in the language of the instruction."""
        return "" if self.tag == language_in_use().partition("-")[0] else str(self.note)

    def needs_english(self, field: str) -> InputError:
        message = tr(
            "Ages and our clue ladders are for English words only, not for {word_list}.",
            word_list=self.title,
        )
        return InputError(message, field)


ENGLISH = Language(
    "en",
    "full",
    Lazy("English words"),
    Lazy("the full word list"),
    ("cold", "warm"),
    range(3, 7),
    Lazy("The words are in English."),
)
# Each has one list, named by the language's tag.
OTHER_LANGUAGES = {
    "es": Language(
        "es",
        "es",
        Lazy("Spanish words"),
        Lazy("the Spanish word list"),
        ("nada", "todo"),
        range(3, 6),
        Lazy("The words are in Spanish."),
    ),
    "zh": Language(
        "zh",
        "zh",
        Lazy("Chinese words"),
        Lazy("the Chinese word list"),
        ("白天", "黑夜"),
        range(2, 3),
        Lazy("The words are in Chinese."),
    ),
}


def language_of(list_name: str) -> Language:
    return OTHER_LANGUAGES.get(list_name, ENGLISH)


def readers_language() -> Language:
    return language_of(language_in_use().partition("-")[0])
