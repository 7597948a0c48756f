"""The shortest ladder between two words."""

from dataclasses import dataclass
from typing import Any

from mazeladder.errors import InputError, quoted
from mazeladder.graph.search import Neighbors
from mazeladder.graph.shortest_paths import cheapest_path, count_paths, shortest_layers
from mazeladder.ladder.settings import LadderSettings
from mazeladder.ladder.word_list import WordList
from mazeladder.wording import counted


@dataclass(frozen=True)
class Answer:
    ladder: list[str] | None  # of the shortest ladders, the one with the commonest words
    count: int  # of shortest ladders
    needs_rare_words: bool  # between its ends
    common_ladder: list[str] | None  # if so, the shortest that does without them


def find_answer(settings: LadderSettings, words: WordList) -> Answer:
    """Raises InputError if the two words cannot be the ends of a ladder."""
    check_ends(settings, words)
    start, end, neighbors = settings.start, settings.end, words.graph.neighbors
    layers = shortest_layers(start, end, neighbors)
    ladder = cheapest_path(layers, neighbors, words.rarity)
    needs_rare_words = ladder is not None and any(map(words.is_rare, ladder[1:-1]))
    common_ladder = None
    if needs_rare_words:
        common = _common_neighbors(words, ends=(start, end))
        common_ladder = cheapest_path(shortest_layers(start, end, common), common, words.rarity)
    return Answer(ladder, count_paths(layers, neighbors), needs_rare_words, common_ladder)


def check_ends(settings: LadderSettings, words: WordList) -> None:
    start, end = settings.start, settings.end
    for field, word, role in (("from", start, "start"), ("to", end, "finish")):
        if not word:
            raise InputError(f"Type a word to {role} with.", field)
        if word not in words.ranks:
            raise InputError(f"{quoted(word)} is not in {words.title}.", field)
    if len(start) != len(end):
        raise InputError(
            f"The words must be the same length: {quoted(start)} has "
            f"{counted(len(start), 'letter')} and {quoted(end)} has {len(end)}.",
            "to",
        )
    if start == end:
        raise InputError("Those are the same word. Choose two different words.", "to")


def no_ladder_message(settings: LadderSettings, words: WordList) -> str:
    start, end = quoted(settings.start), quoted(settings.end)
    return f"There is no ladder from {start} to {end} in {words.title}."


def answer_as_json(answer: Answer) -> dict[str, Any]:
    return {"ladder": answer.ladder, "count": answer.count}


def _common_neighbors(words: WordList, ends: tuple[str, str]) -> Neighbors[str]:
    return lambda word: [
        other for other in words.graph.neighbors(word) if other in ends or not words.is_rare(other)
    ]
