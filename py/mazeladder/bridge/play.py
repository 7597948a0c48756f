"""What the page needs to let someone play a maze."""

from typing import TypedDict

from mazeladder.bridge.calls import call
from mazeladder.bridge.maze import current_maze
from mazeladder.buffers import Bytes, Ints
from mazeladder.jobs import Job
from mazeladder.links.fields import Fields
from mazeladder.maze import play
from mazeladder.maze.settings import MazeSettings


class Rules(TypedDict):
    moves: Ints
    directions: Bytes
    moveStarts: Ints
    distances: Ints
    directionNames: list[str]
    hasSlants: bool  # whether any move is diagonal
    hasRings: bool  # rather than rows
    lineStarts: list[int]


@call
def rules(fields: Fields) -> Job[Rules]:
    maze = yield from current_maze(MazeSettings.from_fields(fields))
    found = yield from play.find_rules(maze)
    return {
        "moves": found.moves,
        "directions": found.directions,
        "moveStarts": found.move_starts,
        "distances": found.distances,
        "directionNames": list(map(str, play.DIRECTIONS)),
        "hasSlants": any(direction % 2 for direction in set(found.directions)),
        "hasRings": maze.grid.geometry.is_round,
        "lineStarts": play.line_starts(maze.grid),
    }


@call
def stars(steps: int, fewest: int, hints: int) -> int:
    return play.stars(steps, fewest, hints)
