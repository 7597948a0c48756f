"""A list of words, each with a rank: the lower, the commoner."""

from collections.abc import Collection, Iterable
from copy import copy
from functools import cache, cached_property
from pathlib import Path
from typing import Self

from mazeladder.errors import InputError, quoted
from mazeladder.limits import MOST_WORDS
from mazeladder.messages import Lazy, tr
from mazeladder.text.table import most, too_many_words
from mazeladder.words.ages import AGES, age_words, read_sections
from mazeladder.words.languages import ENGLISH, OTHER_LANGUAGES, Language, language_of
from mazeladder.words.letters import normalise_word
from mazeladder.words.word_graph import WordGraph

AGE_LISTS = {f"age-{age}": age for age in AGES}
BUNDLED_LISTS = (
    {"full": Lazy("All words"), "common": Lazy("Everyday words")}
    | {name: Lazy("Words for age {age}", age=age) for name, age in AGE_LISTS.items()}
    | {name: language.label for name, language in OTHER_LANGUAGES.items()}
)
COMMON_RANK = 35  # Words with a higher rank are rare.
_OWN_RANK = 10  # Someone who lists a word knows it.
_LONGEST_SHORT_LIST = 5_000


class WordList:
    def __init__(
        self,
        title: Lazy,
        ranks: dict[str, int],
        own: Collection[str] | None = None,
        language: Language = ENGLISH,
    ) -> None:
        self.title = title  # as it reads in a sentence
        self.ranks = ranks
        self.own = ranks if own is None else own  # the words that a user listed
        self.language = language  # of the words that are ours
        self.graph = WordGraph(ranks)
        self._known: Collection[str] | None = None  # to a reader of some age

    @classmethod
    def of_words(cls, title: Lazy, words: Iterable[str]) -> Self:
        ranks = dict.fromkeys(filter(None, map(normalise_word, words)), _OWN_RANK)
        if not ranks:
            raise InputError(tr("There are no words in {title}.", title=title), "words")
        if len(ranks) > MOST_WORDS:
            raise too_many_words("words")
        return cls(title, ranks)

    @classmethod
    def of_file(cls, path: str, words: Iterable[str]) -> Self:
        return cls.of_words(list_called(Path(path).name), words)

    def add(self, words: Iterable[str]) -> None:
        """Put in a user's words, already normalised. Do this before using the graph."""
        self.ranks.update(dict.fromkeys(words, _OWN_RANK))

    def added_to(self, bundled: "WordList") -> "WordList":
        """The words of both lists. A word in this one keeps its rank, so it is never rare."""
        return WordList(
            Lazy("{own} with {bundled}", own=self.title, bundled=bundled.title),
            bundled.ranks | self.ranks,
            self.own,
            bundled.language,
        )

    def held_to(self, age: int) -> Self:
        """The same words, but those of ours that a child of this age does not know are rare."""
        if self.language is not ENGLISH:
            raise self.language.needs_english("age")
        held = copy(self)
        held._known = age_words(age)
        return held

    @cached_property
    def is_english(self) -> bool:
        """If not, our clues are wrong for it: in Spanish, "pan" is bread."""
        return looks_english(self.own) if self.own is self.ranks else self.language is ENGLISH

    def is_rare(self, word: str) -> bool:
        return self._rank(word) > COMMON_RANK

    def is_beyond_the_reader(self, word: str) -> bool:
        """It is rare for adults too. A child who types "kat" has misspelt "cat"."""
        return self._known is not None and self._rank(word) > 2 * COMMON_RANK

    def rarity(self, word: str) -> int:
        """A cost for which one rarer word outweighs a whole ladder of commoner ones."""
        return 1 << (2 * self._rank(word))

    def _rank(self, word: str) -> int:
        rank = self.ranks.get(word, _OWN_RANK)
        if self._known is None or word in self.own or word not in self.ranks:
            return rank
        return min(rank, COMMON_RANK) if word in self._known else rank + COMMON_RANK


def looks_english(words: Collection[str]) -> bool:
    """A short list is mostly of English words. A dictionary holds most of a child's first."""
    if len(words) > _LONGEST_SHORT_LIST:
        return most(word in words for word in age_words(AGES[0]))
    return 2 * sum(word in bundled_list("common").ranks for word in words) >= len(words)


def list_called(name: str) -> Lazy:
    return Lazy("the list {name}", name=quoted(name))


@cache
def bundled_list(name: str) -> WordList:
    if age := AGE_LISTS.get(name):  # The younger a word, the commoner.
        return WordList(Lazy("the words for age {age}", age=age), age_words(age), own=())
    language = language_of(name)
    title = Lazy("the common word list") if name == "common" else language.title
    return WordList(title, read_sections(name), own=(), language=language)
