"""The shortest ladders between two words."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from mazeladder.errors import InputError, quoted
from mazeladder.graph.search import Neighbors
from mazeladder.graph.shortest_paths import (
    cheapest_path,
    shortest_layers,
    sorted_paths,
    ways_onward,
)
from mazeladder.jobs import Job
from mazeladder.ladder.explore import rings_around
from mazeladder.ladder.rules import Moves, allowed_steps, check_ends
from mazeladder.ladder.settings import LadderSettings
from mazeladder.limits import MOST_LISTED_LADDERS
from mazeladder.messages import plural, tr
from mazeladder.words.letters import letters
from mazeladder.words.word_list import WordList


@dataclass(frozen=True)
class Answer:
    ladder: list[str] | None  # of the shortest ladders, the one with the commonest words
    count: int  # of shortest ladders
    needs_rare_words: bool  # between its ends
    common_ladder: list[str] | None  # if so, the shortest that does without them
    layers: list[set[str]]  # the words on any shortest ladder, by distance from the start
    neighbors: Neighbors[str]  # of the words in those layers
    steps: Moves  # from any word

    def ladders(self, skip: int = 0) -> Iterator[list[str]]:
        """The shortest ladders in sorted order."""
        return sorted_paths(self.layers, self.neighbors, skip)


def find_answer(settings: LadderSettings, words: WordList) -> Answer:
    """Raises InputError if the two words cannot be the ends of a ladder."""
    check_ends(settings, words)
    start, end, steps = settings.start, settings.end, allowed_steps(settings, words)
    layers = shortest_layers(start, end, steps.around)
    neighbors = steps.between(layers)
    ladder = cheapest_path(layers, neighbors, words.rarity)
    needs_rare_words = ladder is not None and any(map(words.is_rare, ladder[1:-1]))

    def common(ring: set[str]) -> set[str]:
        around = steps.around(ring)
        return {word for word in around if word in (start, end) or not words.is_rare(word)}

    common_ladder = None
    if needs_rare_words:
        common_layers = shortest_layers(start, end, common)
        common_ladder = cheapest_path(common_layers, steps.between(common_layers), words.rarity)
    count = ways_onward(layers, neighbors).get(start, 0)
    return Answer(ladder, count, needs_rare_words, common_ladder, layers, neighbors, steps)


def index_for(settings: LadderSettings, words: WordList) -> Job[None]:
    """Do the slow part of `find_answer` first, with progress."""
    lengths = words.graph.by_length if settings.resize else [len(letters(settings.start))]
    for length in lengths:
        yield from words.graph.index(length)


def why_no_ladder(settings: LadderSettings, words: WordList) -> Job[str]:
    """Each word is on an island of the words that it can reach, and they are different islands."""
    start, end = quoted(settings.start), quoted(settings.end)
    sentences = [
        tr(
            "There is no ladder from {start} to {end} in {word_list}.",
            start=start,
            end=end,
            word_list=words.title,
        )
    ]
    for word in (settings.start, settings.end):
        rings = yield from rings_around(word, allowed_steps(settings, words))
        size = sum(map(len, rings))
        if size == 1:
            sentences.append(tr("{word} is alone on its island.", word=quoted(word)))
        else:
            sentences.append(
                plural(
                    "{word} is on an island of {count:,} word.",
                    "{word} is on an island of {count:,} words.",
                    size,
                    word=quoted(word),
                )
            )
    return " ".join(sentences)


def counted_steps(count: int) -> str:
    return plural("{count:,} step", "{count:,} steps", count)


def answer_as_json(answer: Answer, list_all: bool = False) -> dict[str, Any]:
    summary: dict[str, Any] = {"ladder": answer.ladder, "count": answer.count}
    if list_all and answer.count > MOST_LISTED_LADDERS:
        raise InputError(
            plural(
                "There is {count:,} shortest ladder. The limit for listing them is {limit:,}.",
                "There are {count:,} shortest ladders. The limit for listing them is {limit:,}.",
                answer.count,
                limit=MOST_LISTED_LADDERS,
            )
        )
    return summary | {"ladders": list(answer.ladders())} if list_all else summary
