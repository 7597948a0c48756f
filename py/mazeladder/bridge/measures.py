"""The figures under a maze."""

from typing import TypedDict

from mazeladder.bridge.calls import call
from mazeladder.bridge.maze import current_maze
from mazeladder.jobs import Job
from mazeladder.links.fields import Fields
from mazeladder.maze.measures import measure
from mazeladder.maze.settings import MazeSettings


class Measures(TypedDict):
    solutionLength: int | None
    deadEnds: int
    decisions: int
    difficulty: int | None


@call
def of_maze(fields: Fields) -> Job[Measures]:
    maze = yield from current_maze(MazeSettings.from_fields(fields))
    length, dead_ends, decisions, difficulty, *_ = yield from measure(maze)
    return {
        "solutionLength": length,
        "deadEnds": dead_ends,
        "decisions": decisions,
        "difficulty": difficulty,
    }
