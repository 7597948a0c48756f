"""Narrates the swaps that make a maze tricky."""

from collections.abc import Generator

from mazeladder.chance import Chance
from mazeladder.jobs import finish
from mazeladder.maze.difficulty.judge import judge
from mazeladder.maze.generators.rework import Trickiness, rework
from mazeladder.maze.maze import Maze
from mazeladder.messages import tr
from mazeladder.timeline.counts import Count
from mazeladder.timeline.narrator import Narrator
from mazeladder.timeline.recording import Recording
from mazeladder.timeline.tracks import Wall, WallMark


class ReworkNarrator(Narrator):
    """Takes a step for each swap that is kept."""

    counters = (Count.SWAPS_KEPT,)

    def __init__(self, maze: Maze, recording: Recording) -> None:
        self.maze, self.recording = maze, recording

    def run(self, chance: Chance, how: Trickiness) -> Generator[None, None, str]:
        """Gives the closing sentence."""
        before = finish(judge(self.maze)).percent
        yield from self.follow(rework(self.maze, chance, how))
        return tr(
            "A model solver explored {before}% of the cells before the swaps, and now explores "
            "{after}%.",
            before=before,
            after=finish(judge(self.maze)).percent,
        )

    def on_undo(self, wall: int) -> None:
        """Most tries are undone, and would only hide the others."""

    def on_swap(self, opened: int, built: int, is_trickier: bool) -> None:
        walls, marks = self.recording.tracks["wall"], self.recording.tracks["wallMark"]
        walls[opened], walls[built] = Wall.GONE, Wall.STANDING
        marks.flash(opened, WallMark.REMOVED)
        marks.flash(built, WallMark.KEPT)
        self.recording.count(Count.SWAPS_KEPT)
        self.say(
            tr("One wall falls and another goes up. That fools the solvers more, so it stays.")
            if is_trickier
            else tr("This swap fools nobody more, but it may lead to a better one, so it stays.")
        )
