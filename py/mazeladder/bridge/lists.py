"""The calls behind a user's own word lists."""

from collections.abc import Sequence
from itertools import islice
from typing import NotRequired, TypedDict

from mazeladder.bridge.calls import call
from mazeladder.buffers import Bytes
from mazeladder.jobs import Job, finish
from mazeladder.ladder.explore import rings_around
from mazeladder.ladder.rules import allowed_steps
from mazeladder.ladder.settings import LadderSettings
from mazeladder.links.fields import Fields
from mazeladder.words.letters import letters
from mazeladder.words.list_choice import ListChoice, fingerprint, kept_words
from mazeladder.words.word_list import BUNDLED_LISTS, WordList

_STARTS_TRIED = 200
_EXAMPLE_STEPS = 4


class Entries(TypedDict):
    key: str  # their fingerprint
    count: int
    text: Bytes  # UTF-8, one a line


class OwnList(TypedDict):
    key: str
    name: NotRequired[str]  # if the link only names it
    words: NotRequired[Entries]  # if the link holds them


@call
def identify(words: str) -> OwnList | None:
    """Which own list a link's `words` field means, and its words if the link holds them."""
    choice = ListChoice.from_fields({"words": words})
    if choice.words in BUNDLED_LISTS:
        return None
    if choice.kept:
        return {"name": choice.kept[0], "key": choice.kept[1]}
    entries = to_keep(list(finish(choice.open()).ranks))
    return {"key": entries["key"], "words": entries}


@call
def choose(name: str, key: str, fields: Fields) -> Job[dict[str, str]]:
    """The changes that switch to a kept list. They include new ends, if the old are not in it."""
    choice = ListChoice.of_own(name, kept_words(name, key), fields.get("with", ""))
    words = yield from choice.open()
    settings = LadderSettings.from_fields(fields)
    has_ends = "from" in fields  # A set of sheets has none.
    if (
        not has_ends
        or settings.any_ends
        or settings.start in words.ranks
        or settings.end in words.ranks
    ):
        return choice.to_fields()
    return choice.to_fields() | (yield from _example_ends(words))


def _example_ends(words: WordList) -> Job[dict[str, str]]:
    for word in islice(words.ranks, _STARTS_TRIED):
        yield from words.graph.index(len(letters(word)))
        if words.graph.neighbors(word):
            rings = yield from rings_around(word, allowed_steps(LadderSettings(word, word), words))
            return {"from": word, "to": min(rings[: _EXAMPLE_STEPS + 1][-1])}
    return {}


def to_keep(words: Sequence[str]) -> Entries:
    text = "\n".join([*words, ""]).encode()
    return {"key": fingerprint(words), "count": len(words), "text": text}
