"""Which words suit a child's puzzle."""

from collections.abc import Set
from functools import cache

from mazeladder.ladder.par import Source
from mazeladder.on_demand import page_file
from mazeladder.words.ages import AGES, age_words
from mazeladder.words.languages import ENGLISH
from mazeladder.words.word_list import COMMON_RANK, WordList, bundled_list

_FIRST_RANK = 10
FAMILIAR_RANK = 20  # The next rank already holds words such as "abhor".

# What an inflection ends with, and what its stem may have ended with instead.
_ENDINGS = {
    "s": ("",),
    "es": ("",),
    "ies": ("y",),
    "ves": ("f", "fe"),
    "ed": ("", "e"),
    "ied": ("y",),
    "ing": ("", "e"),
    "er": ("", "e"),
    "ier": ("y",),
    "est": ("", "e"),
    "ly": ("",),
}
_SHORTEST_STEM = 3  # So that "sing" and "bed" are words of their own.
# Grammar words and irregular forms, which no ending gives away.
_DULL = """also and any are ate been began begun bent blew blown bore born borne bred but came
    chose could dealt did does doing done drawn drew driven drove dug eaten else ever fed feet
    fell felt flew flown for from gave geese given goes going gone got gotten grew grown had has
    held her hers hid him his how into its kept knew known laid lain led lent made meant men mere
    met mice might must nor not onto our ours paid per ran rang risen rode said sang sank sat seen
    sent shall she shone shook should shown slept slid sold sought spent spoke stole stood stuck
    such sung sunk swam swept swore sworn swum taken taught teeth than that the their them then
    there these they this those threw thus told too took tore torn upon used using very via was
    went were what when where which while who whom whose why with woke woken women won wore worn
    would wrote yet you your""".split()  # noqa: SIM905


def known_words(source: Source, is_easy: bool = False) -> list[Set[str]]:
    """The words that an answer may use: the best first, then more in case those run out."""
    words, age = source.words, source.choice.age
    if words.own is words.ranks:
        return [words.ranks.keys()]
    if words.language is not ENGLISH:  # It has no ages, so its ranks were chosen for children.
        return [
            {word for word, rank in words.ranks.items() if rank <= highest}
            for highest in (_FIRST_RANK, FAMILIAR_RANK)
        ]
    ages = [age] if age else AGES[1:] if is_easy else AGES[-1:]
    tiers: list[Set[str]] = [age_words(each).keys() for each in ages]
    if not age:
        tiers.append(tiers[-1] | _familiar_words())
    return [{word for word in tier if word in words.ranks}.union(words.own) for tier in tiers]


@cache
def _familiar_words() -> set[str]:
    unfit = page_file("wordlists/not-for-puzzles.txt").read_text(encoding="utf-8").split()
    ranks = bundled_list("full").ranks
    return {word for word, rank in ranks.items() if rank <= FAMILIAR_RANK} - set(unfit)


def can_end_puzzle(word: str, words: WordList) -> bool:
    if words.language is ENGLISH:
        return is_good_end(word)
    return words.ranks.get(word) == _FIRST_RANK


@cache
def is_good_end(word: str) -> bool:
    """Whether it is an English word of its own, and not one such as "cats", "baked" or "than"."""
    ranks = bundled_list("full").ranks
    return word not in _DULL and not any(
        len(stem) >= _SHORTEST_STEM and stem in ranks and ranks[stem] <= COMMON_RANK
        for stem in _possible_stems(word)
    )


def _possible_stems(word: str) -> list[str]:
    stems = []
    for ending, originals in _ENDINGS.items():
        if word.endswith(ending) and not word.endswith("ss"):
            root = word.removesuffix(ending)
            stems += [root + original for original in originals]
            if root[-1:] == root[-2:-1]:  # As in "hopped".
                stems.append(root[:-1])
    return stems
