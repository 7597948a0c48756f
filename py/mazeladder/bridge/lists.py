"""The calls behind a user's own word lists."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from mazeladder.jobs import Job, finish
from mazeladder.ladder.explore import rings_around
from mazeladder.ladder.list_choice import ListChoice, fingerprint, kept_words
from mazeladder.ladder.rules import allowed_steps
from mazeladder.ladder.settings import LadderSettings
from mazeladder.ladder.spelling import letters
from mazeladder.ladder.word_list import BUNDLED_LISTS, WordList
from mazeladder.links import Fields

_STARTS_TRIED = 200
_EXAMPLE_STEPS = 4


def identify(words: str) -> dict[str, Any] | None:
    """Which own list a link's `words` field means, and its words if the link holds them."""
    choice = ListChoice.from_fields({"words": words})
    if choice.words in BUNDLED_LISTS:
        return None
    if choice.kept:
        return {"name": choice.kept[0], "key": choice.kept[1]}
    return to_keep(list(finish(choice.open()).ranks))


def choose(name: str, key: str, fields: Fields) -> Job[dict[str, str]]:
    """The changes that switch to a kept list. They include new ends, if the old are not in it."""
    choice = ListChoice.of_own(name, kept_words(name, key), fields.get("with", ""))
    words = yield from choice.open()
    settings = LadderSettings.from_fields(fields)
    if settings.any_ends or settings.start in words.ranks or settings.end in words.ranks:
        return choice.to_fields()
    return choice.to_fields() | (yield from _example_ends(words))


def _example_ends(words: WordList) -> Job[dict[str, str]]:
    for word in islice(words.ranks, _STARTS_TRIED):
        yield from words.graph.index(len(letters(word)))
        if words.graph.neighbors(word):
            rings = yield from rings_around(word, allowed_steps(LadderSettings(word, word), words))
            return {"from": word, "to": min(rings[: _EXAMPLE_STEPS + 1][-1])}
    return {}


def to_keep(words: Sequence[str]) -> dict[str, Any]:
    text = "\n".join([*words, ""]).encode()
    return {"key": fingerprint(words), "count": len(words), "text": text}
