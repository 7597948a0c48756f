"""Which puzzles go in a set."""

from mazeladder.jobs import Job
from mazeladder.links import Fields
from mazeladder.maze.making import build_maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.paper.item import Chosen
from mazeladder.paper.maze_item import MazeItem
from mazeladder.paper.settings import PrintSettings


def choose_items(settings: PrintSettings, fields: Fields) -> Job[Chosen]:
    shared = MazeSettings.from_fields({**fields, "seed": settings.seed}).to_fields()
    items = []
    for number in range(1, settings.count + 1):
        each = MazeSettings.from_fields(shared | {"seed": f"{settings.seed}-{number}"})
        items.append(MazeItem(each, (yield from build_maze(each))))
    return Chosen(items, shared)
