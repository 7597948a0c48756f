"""The figures under a maze."""

from mazeladder.bridge.maze import current_maze
from mazeladder.jobs import Job
from mazeladder.links import Fields
from mazeladder.maze.measures import measure
from mazeladder.maze.settings import MazeSettings


def of_maze(fields: Fields) -> Job[dict[str, int | None]]:
    maze = yield from current_maze(MazeSettings.from_fields(fields))
    length, dead_ends, decisions = yield from measure(maze)
    return {"solutionLength": length, "deadEnds": dead_ends, "decisions": decisions}
