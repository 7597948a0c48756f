"""The land around one word: its neighbours, its island, and the word farthest from it."""

from dataclasses import replace
from typing import TypedDict

from mazeladder.errors import InputError
from mazeladder.jobs import Job, Progress
from mazeladder.ladder.rules import Moves, allowed_steps, check_known
from mazeladder.ladder.settings import LadderSettings
from mazeladder.messages import tr
from mazeladder.words.word_list import WordList


class Explored(TypedDict):
    word: str
    neighbors: list[str]
    island: int  # how many words it can reach, with itself
    rings: list[int]  # how many words lie at each distance
    farthest: str | None
    steps: int  # to the farthest


def rings_around(word: str, steps: Moves) -> Job[list[set[str]]]:
    """Every word that can be reached, by distance. Ring 0 is the word itself."""
    rings, reached = [{word}], 1
    while ring := steps.around(rings[-1]).difference(*rings[-2:]):
        rings.append(ring)
        reached += len(ring)
        if len(ring) > 100:
            yield Progress(tr("Exploring"), min(1.0, reached / 50_000))
    return rings


def explore(settings: LadderSettings, words: WordList) -> Job[Explored]:
    """Around the start word. Of the farthest words, the commonest is named."""
    word = settings.start
    settings = replace(settings, end=word)
    if not word:
        raise InputError(tr("Type a word to explore."), "from")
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
