"""Three functions that answer as the command does, with dicts and text."""

import logging
import os
import warnings
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from mazeladder.challenges.mazes import with_chosen_maze
from mazeladder.files import read_user_file
from mazeladder.jobs import finish
from mazeladder.ladder.answer import answer_as_json, find_answer
from mazeladder.ladder.settings import LadderSettings
from mazeladder.links.link import read_fields
from mazeladder.links.versions import NEEDS
from mazeladder.maze.formats.export import export_maze, maze_as_json
from mazeladder.maze.looks import Look
from mazeladder.maze.making import build_maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.view import MazeView
from mazeladder.messages import Lazy, tr
from mazeladder.text.table import Choices, Table, split_columns
from mazeladder.words.reading import WORD_PARTINGS, read_words
from mazeladder.words.word_list import BUNDLED_LISTS, WordList, bundled_list

_KNOWN = (*NEEDS["maze"], "style", "v")
# What other maze libraries call our fields.
_MEANT = dict.fromkeys(("width", "height", "columns", "cols", "rows", "w", "h"), "size")
_MEANT |= {"generator": "algo", "algorithm": "algo", "finish": "end", "goal": "end"}


def make_maze(link: str = "", **fields: object) -> dict[str, Any]:
    """The maze that a link or its fields name, as in `mazeladder maze --format json`."""
    given = _maze_fields(link, fields)
    settings, look = MazeSettings.from_fields(given), Look.from_fields(given)
    return finish(maze_as_json(finish(build_maze(settings)), settings, look))


def draw_maze(link: str = "", *, format: str = "text", **fields: object) -> str:
    """The maze that a link or its fields name, as `mazeladder maze` prints it."""
    given = _maze_fields(link, fields)
    settings = MazeSettings.from_fields(given)
    maze = finish(build_maze(settings))
    return finish(export_maze(maze, settings, MazeView.from_fields(given), format))


def find_ladder(
    start: str,
    end: str,
    words: str | os.PathLike[str] | Iterable[str] = "full",
    *,
    avoid: Iterable[str] = (),
    resize: bool = False,
    any_ends: bool = False,
    column: str | int | None = None,
    encoding: str = "",
) -> dict[str, Any]:
    """A shortest ladder, as in `mazeladder ladder --format json`.

    `words` is one of our lists, such as "full" or "es", the path of a word list, or the words
    themselves. For a file, `column` and `encoding` are as the command's flags.
    """
    if isinstance(words, str) and words in BUNDLED_LISTS:
        word_list = bundled_list(words)
    elif isinstance(words, str | os.PathLike):
        columns = None if column is None else split_columns(str(column))
        word_list = _list_in_file(os.fspath(words), Choices(encoding, columns=columns))
    else:
        word_list = WordList.of_words(Lazy("your list"), words)
    settings = LadderSettings.from_fields(
        {
            "from": start,
            "to": end,
            "avoid": avoid if isinstance(avoid, str) else ",".join(avoid),
            "resize": str(resize),
            "any-ends": str(any_ends),
        }
    )
    return answer_as_json(find_answer(settings, word_list))


def _maze_fields(link: str, fields: dict[str, object]) -> dict[str, str]:
    for name in fields:
        if name not in _KNOWN:
            warnings.warn(_unknown(name), stacklevel=3)
    return with_chosen_maze(read_fields("maze", link, fields))


def _unknown(name: str) -> str:
    ignored = tr("There is no keyword {name}, so it is ignored.", name=repr(name))
    for meant in get_close_matches(_MEANT.get(name.lower(), name.lower()), _KNOWN, 1):
        keyword = 'size="20x15"' if meant == "size" else f"{meant}="
        return " ".join([ignored, tr("Did you mean {keyword}?", keyword=keyword)])
    return ignored


def _list_in_file(path: str, choices: Choices) -> WordList:
    table = Table(read_user_file(path), WORD_PARTINGS, choices)
    words = finish(read_words(table))
    for sentence, choice in table.report(words):
        logging.getLogger("mazeladder").log(logging.WARNING if choice else logging.INFO, sentence)
    return WordList.of_file(path, words)
