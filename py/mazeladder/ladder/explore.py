"""The land around one word: its neighbours, its island, and the word farthest from it."""

from collections.abc import Generator
from dataclasses import replace
from typing import Any

from mazeladder.errors import InputError
from mazeladder.graph.search import Neighbors
from mazeladder.jobs import Job, in_slices
from mazeladder.ladder.rules import allowed_steps, check_known
from mazeladder.ladder.settings import LadderSettings
from mazeladder.ladder.word_list import WordList


def rings_around(word: str, neighbors: Neighbors[str]) -> Job[list[list[str]]]:
    """Every word that can be reached, by distance. Ring 0 is the word itself."""

    def spread() -> Generator[None, None, list[list[str]]]:
        rings, seen = [[word]], {word}
        while rings[-1]:
            rings.append([])
            for inner in rings[-2]:
                new = [other for other in neighbors(inner) if other not in seen]
                seen.update(new)
                rings[-1] += new
                yield
        return rings[:-1]

    return in_slices(spread(), "Exploring", expected=50_000, slice_size=2_000)


def explore(settings: LadderSettings, words: WordList) -> Job[dict[str, Any]]:
    """Around the start word. Of the farthest words, the commonest is named."""
    word = settings.start
    settings = replace(settings, end=word)
    if not word:
        raise InputError("Type a word to explore.", "from")
    if not settings.any_ends:
        check_known(word, words, "from")
    rings = yield from rings_around(word, allowed_steps(settings, words))
    farthest = min(rings[-1], key=lambda other: (words.rarity(other), other))
    return {
        "word": word,
        "neighbors": sorted(rings[1]) if rings[1:] else [],
        "island": sum(map(len, rings)),
        "rings": list(map(len, rings)),
        "farthest": farthest if rings[1:] else None,
        "steps": len(rings) - 1,
    }
