"""The ladder game's calls. The page keeps the rungs, and sends them each time."""

from contextlib import suppress
from typing import TypedDict

from mazeladder.bridge.calls import call
from mazeladder.bridge.ladder import Rung, rungs
from mazeladder.errors import InputError
from mazeladder.jobs import Job
from mazeladder.ladder.play import Game
from mazeladder.ladder.settings import LadderSettings, read_word
from mazeladder.links.fields import Fields
from mazeladder.words.letters import letters
from mazeladder.words.list_choice import ListChoice


class Board(TypedDict):
    rungs: list[Rung]
    goal: Rung
    par: int
    result: str | None  # once it is won


@call
def turn(fields: Fields, climbed: list[str], word: str | None = None) -> Job[Board]:
    """The game after trying a word; with no word, the game as it stands."""
    game = yield from _resume(fields, climbed)
    if word is not None:
        game.climb(read_word({"word": word}, "word"))
    goal = letters(game.settings.end)
    return {
        "rungs": [
            {**rung, "matches": [a == b for a, b in zip(rung["letters"], goal, strict=False)]}
            for rung in rungs(game.rungs, game.words)
        ],
        "goal": rungs([game.settings.end], game.words)[0],
        "par": game.par,
        "result": game.result() if game.is_won else None,
    }


@call
def hints(fields: Fields, climbed: list[str]) -> Job[list[str]]:
    return (yield from _resume(fields, climbed)).hints()


def _resume(fields: Fields, climbed: list[str]) -> Job[Game]:
    words = yield from ListChoice.from_fields(fields).open()
    game = Game(LadderSettings.from_fields(fields), words)
    with suppress(InputError):  # A saved game may hold a word that has since left the list.
        for word in climbed:
            game.climb(word)
    return game
