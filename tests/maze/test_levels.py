"""The Level pictures of the first screen."""

from itertools import pairwise

import pytest

from mazeladder.bridge.maze import show
from mazeladder.jobs import finish
from mazeladder.maze.levels import MAZE_LEVELS
from mazeladder.maze.settings import MazeSettings


@pytest.mark.parametrize(
    "kind",
    ["shape=square", "shape=circle", "shape=hex", "shape=triangle", "mask=heart", "weave=75"],
)
def test_each_level_keeps_the_kind_and_is_larger_than_the_last(kind):
    levels, (name, value) = list(MAZE_LEVELS)[:4], kind.split("=")
    replies = [finish(show(f"#/maze?seed=a&{kind}", {"level": level})) for level in levels]
    assert [reply["level"] for reply in replies] == levels
    assert all(reply["fields"][name] == value for reply in replies)
    cells = [MazeSettings.from_fields(reply["fields"]).cell_count for reply in replies]
    assert all(smaller < larger for smaller, larger in pairwise(cells))


def test_a_size_of_ones_own_is_no_level():
    assert finish(show("#/maze?seed=a&size=7x3", {}))["level"] == ""
