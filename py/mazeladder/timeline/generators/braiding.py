"""Narrates the braid, which follows any generator."""

from collections.abc import Generator

from mazeladder.chance import Chance
from mazeladder.maze.generators.braid import braid
from mazeladder.maze.maze import Maze
from mazeladder.messages import plural, tr
from mazeladder.timeline.counts import Count
from mazeladder.timeline.narrator import Narrator
from mazeladder.timeline.recording import Recording
from mazeladder.timeline.tracks import Shade, Wall, WallMark


class BraidNarrator(Narrator):
    """Rings every dead end, then takes a step for each wall that opens."""

    counters = (Count.DEAD_ENDS_REMOVED,)

    def __init__(self, maze: Maze, recording: Recording, percent: int) -> None:
        self.maze, self.recording, self.percent = maze, recording, percent
        self.shades = recording.tracks["shade"]
        self.dead_ends = 0

    def run(self, chance: Chance) -> Generator[None, None, str]:
        """Gives the closing sentence."""
        yield from self.follow(braid(self.maze, chance, self.percent))
        for cell in self.maze.grid.cells:
            self.shades[cell] = 0
        return plural(
            "Done: it removed {removed:,} of the {count:,} dead end.",
            "Done: it removed {removed:,} of the {count:,} dead ends.",
            self.dead_ends,
            removed=self.recording.count(Count.DEAD_ENDS_REMOVED, 0),
        )

    def on_count(self, cell: int, exits: int) -> None:
        if exits == 1:
            self.shades[cell] = Shade.WAITING
            self.dead_ends += 1
        if cell == self.maze.grid.cells[-1]:
            self.say(
                plural(
                    "Now for loops: remove {percent}% of the {count:,} dead end.",
                    "Now for loops: remove {percent}% of the {count:,} dead ends.",
                    self.dead_ends,
                    percent=self.percent,
                )
            )

    def on_leave(self, cell: int) -> None:
        self.say(tr("Cell {cell} has no wall to spare, so it is left.", cell=cell))

    def on_open(self, wall: int) -> None:
        a, b = self.maze.grid.first[wall], self.maze.grid.second[wall]
        if not self.shades[a]:
            a, b = b, a
        both = bool(self.shades[b])
        self.shades[a] = self.shades[b] = 0
        self.recording.tracks["wall"][wall] = Wall.GONE
        self.recording.tracks["wallMark"].flash(wall, WallMark.REMOVED)
        self.recording.count(Count.DEAD_ENDS_REMOVED, 2 if both else 1)
        if both:
            self.say(
                tr(
                    "Cells {a} and {b} are both dead ends, so one falling wall opens them both.",
                    a=a,
                    b=b,
                )
            )
        else:
            self.say(tr("Cell {a} is a dead end, so its wall to cell {b} falls.", a=a, b=b))
