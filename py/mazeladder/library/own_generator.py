"""A user's generator, in the place of one of ours."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from mazeladder.chance import Chance
from mazeladder.errors import InputError
from mazeladder.jobs import finish
from mazeladder.library.cells import wall_at
from mazeladder.local.request import Request
from mazeladder.maze.flaws import find_flaws
from mazeladder.maze.generators import Algorithm
from mazeladder.maze.maze import Maze, Steps
from mazeladder.maze.settings import MazeSettings
from mazeladder.messages import Lazy, tr

_LABEL = Lazy("Your own generator")


@dataclass(frozen=True)
class OwnSettings(MazeSettings):
    """It keeps what the generator did, which may not do the same a second time."""

    opened: Sequence[int] = ()  # walls

    @property
    def algorithm(self) -> Algorithm:
        return Algorithm(_LABEL, _LABEL, self._replay)

    def _replay(self, maze: Maze, _: Chance) -> Steps:
        for wall in self.opened:
            maze.remove(wall)
            yield "remove", wall


def with_passages(
    settings: MazeSettings, walled: Maze, passages: object, request: Request
) -> OwnSettings:
    """`passages` is what the generator gave for the walled maze."""
    if not isinstance(passages, Iterable):
        raise InputError(tr("Your generator must yield its passages, or return a list of them."))
    opened = [wall_at(walled.grid, passage) for passage in passages]
    own = OwnSettings(**vars(settings), opened=opened)
    trial = Maze(walled.grid)
    finish(own.algorithm.steps(trial, Chance("")))
    flaws = finish(find_flaws(trial))
    if any(flaws) and (settings.tricky or settings.weave):
        raise InputError(
            tr("For a tricky maze or bridges, your generator must join all cells with no loop.")
        )
    if flaws.unreachable:
        request.say(tr("Your generator left some cells that cannot be reached."))
    return own
