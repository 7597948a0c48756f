"""What the page needs to let someone play a maze."""

from typing import Any

from mazeladder.bridge.maze import current_maze
from mazeladder.jobs import Job
from mazeladder.links import Fields
from mazeladder.maze.play import DIRECTIONS, find_rules, name_places
from mazeladder.maze.settings import MazeSettings


def rules(fields: Fields) -> Job[dict[str, Any]]:
    maze = yield from current_maze(MazeSettings.from_fields(fields))
    found = yield from find_rules(maze)
    line, place, line_starts = name_places(maze.grid)
    return {
        "moves": found.moves,
        "directions": found.directions,
        "moveStarts": found.move_starts,
        "distances": found.distances,
        "directionNames": DIRECTIONS,
        "places": {"line": line, "place": place, "lineStarts": line_starts},
    }
