"""Narrates the laying of bridges, before Kruskal's algorithm or after another."""

from collections.abc import Generator

from mazeladder.chance import Chance
from mazeladder.maze.generators.weave import weave_in
from mazeladder.maze.grid import Crossing
from mazeladder.maze.maze import Maze
from mazeladder.messages import plural, tr
from mazeladder.timeline.narrator import Narrator
from mazeladder.timeline.recording import Recording
from mazeladder.timeline.tracks import Wall, WallMark


def tell_of_crossing(narrator: Narrator, crossing: Crossing) -> None:
    for wall in crossing.walls:
        narrator.recording.tracks["wall"][wall] = Wall.GONE
    cell, (a, b), (c, d), _ = crossing
    narrator.say(
        tr(
            "A bridge on cell {cell} joins cells {a} and {b}. Its tunnel joins cells {c} and {d}, "
            "but not the bridge.",
            cell=cell,
            a=a,
            b=b,
            c=c,
            d=d,
        ),
        cell,
    )


class WeaveNarrator(Narrator):
    def __init__(self, maze: Maze, recording: Recording) -> None:
        self.maze, self.recording = maze, recording

    def run(self, chance: Chance) -> Generator[None, None, str]:
        """Gives the closing sentence."""
        yield from self.follow(weave_in(self.maze, chance))
        return plural(
            "With {count:,} bridge, there is again exactly one way between any two cells.",
            "With {count:,} bridges, there is again exactly one way between any two cells.",
            len(self.maze.grid.crossings),
        )

    def on_cross(self, crossing: Crossing) -> None:
        tell_of_crossing(self, crossing)

    def on_needed(self, wall: int) -> None:
        """A passage that stays takes no step."""

    def on_shut(self, wall: int) -> None:
        a, b = self.maze.grid.first[wall], self.maze.grid.second[wall]
        self.recording.tracks["wall"][wall] = Wall.STANDING
        self.recording.tracks["wallMark"].flash(wall, WallMark.KEPT)
        self.say(tr("A crossing made a loop, so a wall parts cells {a} and {b}.", a=a, b=b))
