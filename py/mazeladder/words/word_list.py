"""A list of words, each with a rank: the lower, the commoner."""

from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import Self

from mazeladder.errors import InputError, quoted
from mazeladder.limits import MOST_WORDS
from mazeladder.messages import Lazy, tr
from mazeladder.on_demand import page_file
from mazeladder.text.table import too_many_words
from mazeladder.words.letters import normalise_word
from mazeladder.words.word_graph import WordGraph

BUNDLED_LISTS = {"full": Lazy("All words"), "common": Lazy("Everyday words")}
_BUNDLED_TITLES = {"full": Lazy("the full word list"), "common": Lazy("the common word list")}
COMMON_RANK = 35  # Words with a higher rank are rare.
_OWN_RANK = 10  # Someone who lists a word knows it.


class WordList:
    def __init__(self, title: Lazy, ranks: dict[str, int]) -> None:
        self.title = title  # as it reads in a sentence
        self.ranks = ranks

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
        )

    @cached_property
    def graph(self) -> WordGraph:
        return WordGraph(self.ranks)

    def is_rare(self, word: str) -> bool:
        return self.ranks.get(word, _OWN_RANK) > COMMON_RANK

    def rarity(self, word: str) -> int:
        """A cost for which one rarer word outweighs a whole ladder of commoner ones."""
        return 1 << (2 * self.ranks.get(word, _OWN_RANK))


def list_called(name: str) -> Lazy:
    return Lazy("the list {name}", name=quoted(name))


@cache
def bundled_list(name: str) -> WordList:
    """In the file, a line such as "# rank 10" stands above the words of that rank."""
    text = page_file(f"wordlists/{name}.txt").read_text(encoding="utf-8")
    ranks: dict[str, int] = {}
    for section in text.split("# rank ")[1:]:
        rank, *words = section.split()
        ranks.update(dict.fromkeys(words, int(rank)))
    return WordList(_BUNDLED_TITLES[name], ranks)
