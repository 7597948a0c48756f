"""What counts as a step, and which words can be a ladder's ends."""

from functools import cache

from mazeladder.errors import InputError, UnknownWordError, quoted
from mazeladder.graph.search import Neighbors
from mazeladder.ladder.settings import LadderSettings
from mazeladder.ladder.spelling import letters
from mazeladder.ladder.word_graph import WordGraph
from mazeladder.ladder.word_list import WordList
from mazeladder.wording import counted

_MOST_SUGGESTIONS = 4


def allowed_steps(settings: LadderSettings, words: WordList) -> Neighbors[str]:
    """The words that one step can reach from a word, under these settings' rules."""
    ends = settings.start, settings.end
    outsiders = {word for word in ends if settings.any_ends and word not in words.ranks}
    if not (outsiders or settings.resize or settings.avoid):
        return words.graph.neighbors
    graphs, avoid = (words.graph, WordGraph(outsiders)), set(settings.avoid)

    @cache
    def neighbors(word: str) -> list[str]:
        found = [other for graph in graphs for other in graph.neighbors(word)]
        if settings.resize:
            found += [other for graph in graphs for other in graph.resized(word)]
        return [other for other in found if other not in avoid]

    return neighbors


def check_ends(settings: LadderSettings, words: WordList) -> None:
    """Raises InputError if the two words cannot be the ends of a ladder."""
    start, end = settings.start, settings.end
    for field, word, role in (("from", start, "start"), ("to", end, "finish")):
        if not word:
            raise InputError(f"Type a word to {role} with.", field)
        if word in settings.avoid:
            raise InputError(f"{quoted(word)} is one of the words to avoid.", field)
        if not settings.any_ends:
            check_known(word, words, field)
    lengths = len(letters(start)), len(letters(end))
    if lengths[0] != lengths[1] and not settings.resize:
        raise InputError(
            f"The words must be the same length: {quoted(start)} has "
            f"{counted(lengths[0], 'letter')} and {quoted(end)} has {lengths[1]}.",
            "to",
        )
    if start == end:
        raise InputError("Those are the same word. Choose two different words.", "to")


def check_known(word: str, words: WordList, field: str) -> None:
    if word not in words.ranks:
        near = ", ".join(near_spellings(word, words))
        advice = f" Near spellings: {near}." if near else ""
        raise UnknownWordError(f"{quoted(word)} is not in {words.title}.{advice}", field)


def near_spellings(word: str, words: WordList) -> list[str]:
    """The commonest words that are one slip of the fingers away."""
    parts = letters(word)
    swaps = [
        "".join((*parts[:index], parts[index + 1], parts[index], *parts[index + 2 :]))
        for index in range(len(parts) - 1)
    ]
    slips = dict.fromkeys((*swaps, *words.graph.resized(word), *words.graph.neighbors(word)))
    known = [slip for slip in slips if slip in words.ranks]
    return sorted(known, key=words.rarity)[:_MOST_SUGGESTIONS]
