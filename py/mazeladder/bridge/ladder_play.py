"""The calls of both ladder games. The page keeps the rungs, and sends them each time."""

from contextlib import suppress
from typing import NotRequired, TypedDict

from mazeladder.bridge.calls import call
from mazeladder.bridge.rungs import Rung, clued_rungs, rungs
from mazeladder.errors import InputError
from mazeladder.jobs import Job
from mazeladder.ladder.clued.game import ClueGame
from mazeladder.ladder.clued.ladder import ClueLadder
from mazeladder.ladder.play import Game
from mazeladder.ladder.settings import LadderSettings, read_word
from mazeladder.links.fields import Fields
from mazeladder.paper.pictures import SIDE, Shape, pictures
from mazeladder.words.letters import letters
from mazeladder.words.list_choice import ListChoice


class Outline(TypedDict):
    path: str
    isEvenOdd: bool


class NextRung(TypedDict):
    instruction: str
    clue: str
    letters: int
    picture: list[Outline]
    pictureSide: int


class Board(TypedDict):
    rungs: list[Rung]
    par: int  # In a clue ladder, its steps.
    stars: int
    result: str | None  # once it is won
    goal: NotRequired[Rung]
    next: NotRequired[NextRung]  # in a clue ladder, in place of a goal


@call
def turn(fields: Fields, climbed: list[str], word: str | None = None, hints: int = 0) -> Job[Board]:
    """The game after trying a word; with no word, the game as it stands."""
    game = yield from _resume(fields, climbed)
    if word is not None:
        game.climb(read_word({"word": word}, "word"))
    if isinstance(game, ClueGame):
        return _clue_board(game, hints)
    goal = letters(game.settings.end)
    return {
        "rungs": [
            {**rung, "matches": [a == b for a, b in zip(rung["letters"], goal, strict=False)]}
            for rung in rungs(game.rungs, game.words)
        ],
        "goal": rungs([game.settings.end], game.words)[0],
        "par": game.par,
        "stars": game.stars(hints) if game.is_won else 0,
        "result": game.result() if game.is_won else None,
    }


@call
def hints(fields: Fields, climbed: list[str]) -> Job[list[str]]:
    return (yield from _resume(fields, climbed)).hints()


def _clue_board(game: ClueGame, hints: int) -> Board:
    ladder = game.ladder
    board: Board = {
        "rungs": clued_rungs(ladder)[: len(game.rungs)],
        "par": len(ladder.words) - 1,
        "stars": game.stars(hints) if game.is_won else 0,
        "result": game.result() if game.is_won else None,
    }
    if not game.is_won:
        prompt = ladder.prompts()[game.wanted]
        shapes: list[Shape] = pictures()[prompt.picture] if prompt.picture else []
        board["next"] = {
            "instruction": prompt.instruction,
            "clue": prompt.clue,
            "letters": len(letters(game.wanted)),
            "picture": [{"path": path, "isEvenOdd": is_even_odd} for path, is_even_odd in shapes],
            "pictureSide": SIDE,
        }
    return board


def _resume(fields: Fields, climbed: list[str]) -> Job[Game | ClueGame]:
    game: Game | ClueGame
    if fields.get("clued"):
        game = ClueGame(ClueLadder.from_fields(fields))
    else:
        words = yield from ListChoice.from_fields(fields).open()
        game = Game(LadderSettings.from_fields(fields), words)
    with suppress(InputError):  # A saved game may hold a word that has since left the list.
        for word in climbed:
            game.climb(word)
    return game
