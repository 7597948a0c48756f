"""The library. It takes a link's fields as keywords and answers as the command does."""

import os
from collections.abc import Iterable
from typing import Any

from mazeladder.jobs import finish
from mazeladder.ladder.answer import answer_as_json, find_answer
from mazeladder.ladder.settings import LadderSettings
from mazeladder.ladder.word_list import WordList, open_word_list
from mazeladder.links import read_fields
from mazeladder.maze.export import export_maze, maze_as_json
from mazeladder.maze.making import build_maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.view import MazeView


def make_maze(link: str = "", **fields: object) -> dict[str, Any]:
    """The maze that a link or its fields name, as in `mazeladder maze --format json`."""
    settings = MazeSettings.from_fields(read_fields("maze", link, fields))
    return finish(maze_as_json(finish(build_maze(settings)), settings))


def draw_maze(link: str = "", *, format: str = "text", **fields: object) -> str:
    """The maze that a link or its fields name, as `mazeladder maze` prints it."""
    given = read_fields("maze", link, fields)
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
) -> dict[str, Any]:
    """A shortest ladder, as in `mazeladder ladder --format json`.

    `words` is "full", "common", the path of a word list, or the words themselves.
    """
    if isinstance(words, str | os.PathLike):
        word_list = open_word_list(os.fspath(words))
    else:
        word_list = WordList.of_words("your list", words)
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
