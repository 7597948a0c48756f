"""What counts as a step, and which words can be a ladder's ends."""

from collections.abc import Collection, Sequence

from mazeladder.errors import InputError, UnknownWordError, quoted
from mazeladder.graph.search import Neighbors
from mazeladder.ladder.settings import LadderSettings
from mazeladder.messages import Lazy, listed, plural, tr
from mazeladder.words.letters import letters, without_accents
from mazeladder.words.word_graph import WordGraph, remembered
from mazeladder.words.word_list import WordList

_MOST_SUGGESTIONS = 4
_MANY_WORDS = 1_000
_NO_START, _NO_END = Lazy("Type a word to start with."), Lazy("Type a word to finish with.")


class Moves:
    """What one step can reach, under some settings' rules."""

    def __init__(self, graphs: Sequence[WordGraph], settings: LadderSettings) -> None:
        self.graphs, self.settings, self.avoid = graphs, settings, set(settings.avoid)
        is_plain = len(graphs) == 1 and not (settings.resize or settings.avoid)
        self.neighbors = graphs[0].neighbors if is_plain else remembered(self._neighbors)

    def _neighbors(self, word: str) -> list[str]:
        found = [other for graph in self.graphs for other in graph.neighbors(word)]
        if self.settings.resize:
            found += [other for graph in self.graphs for other in graph.resized(word)]
        return [other for other in found if other not in self.avoid]

    def around(self, words: Collection[str]) -> set[str]:
        """All that is a step from any of these, and perhaps themselves."""
        if len(words) < _MANY_WORDS:  # Remembered neighbours are quicker than buckets.
            return set().union(*map(self.neighbors, words))
        found = (graph.around(words, self.settings.resize) for graph in self.graphs)
        return set().union(*found) - self.avoid

    def between(self, layers: list[set[str]]) -> Neighbors[str]:
        """A word's neighbours in the layers before and after its own, and perhaps others."""
        if sum(map(len, layers)) < _MANY_WORDS:
            return self.neighbors
        steps: dict[str, Moves] = {}
        for at, layer in enumerate(layers):
            beside = set().union(*layers[max(0, at - 1) : at], *layers[at + 1 : at + 2])
            steps |= dict.fromkeys(layer, Moves([WordGraph(beside)], self.settings))
        return lambda word: steps[word].neighbors(word)


def allowed_steps(settings: LadderSettings, words: WordList) -> Moves:
    ends = settings.start, settings.end
    outsiders = {word for word in ends if settings.any_ends and word not in words.ranks}
    return Moves([words.graph, WordGraph(outsiders)] if outsiders else [words.graph], settings)


def check_ends(settings: LadderSettings, words: WordList) -> None:
    """Raises InputError if the two words cannot be the ends of a ladder."""
    start, end = settings.start, settings.end
    for field, word, prompt in (("from", start, _NO_START), ("to", end, _NO_END)):
        if not word:
            raise InputError(str(prompt), field)
        if word in settings.avoid:
            raise InputError(tr("{word} is one of the words to avoid.", word=quoted(word)), field)
        if not settings.any_ends:
            check_known(word, words, field)
    lengths = len(letters(start)), len(letters(end))
    if lengths[0] != lengths[1] and not settings.resize:
        raise InputError(
            plural(
                "The words must be the same length: {start} has {count} letter and {end} has "
                "{other}.",
                "The words must be the same length: {start} has {count} letters and {end} has "
                "{other}.",
                lengths[0],
                start=quoted(start),
                end=quoted(end),
                other=lengths[1],
            ),
            "to",
        )
    if start == end:
        raise InputError(tr("Those are the same word. Choose two different words."), "to")


def check_known(word: str, words: WordList, field: str) -> None:
    if word not in words.ranks:
        sentences = [tr("{word} is not in {word_list}.", word=quoted(word), word_list=words.title)]
        if near := near_spellings(word, words):
            sentences.append(tr("Near spellings: {words}.", words=listed(near)))
        raise UnknownWordError(" ".join(sentences), field)


def near_spellings(word: str, words: WordList) -> list[str]:
    """The commonest words that are one slip of the fingers away. A lost accent comes first."""
    parts = letters(word)
    swaps = [
        "".join((*parts[:index], parts[index + 1], parts[index], *parts[index + 2 :]))
        for index in range(len(parts) - 1)
    ]
    slips = dict.fromkeys((*swaps, *words.graph.resized(word), *words.graph.neighbors(word)))
    known = [slip for slip in slips if slip in words.ranks]
    plain = without_accents(word)
    known.sort(key=lambda slip: (without_accents(slip) != plain, words.rarity(slip)))
    return known[:_MOST_SUGGESTIONS]
