"""Narrates the braid, which follows any generator."""

from collections.abc import Generator
from dataclasses import dataclass

from mazeladder.chance import Chance
from mazeladder.maze.braid import braid
from mazeladder.maze.maze import Maze
from mazeladder.timeline.marks import Shade, Wall, WallMark
from mazeladder.timeline.recording import Recording, Track
from mazeladder.wording import counted


@dataclass
class BraidNarrator:
    """Rings every dead end, then takes a step for each wall that opens."""

    maze: Maze
    recording: Recording
    walls: Track
    wall_marks: Track
    shades: Track

    counters = ("Dead ends removed",)

    def run(self, chance: Chance, percent: int) -> Generator[None, None, str]:
        """Gives the closing sentence."""
        maze, recording = self.maze, self.recording
        steps, dead_ends = braid(maze, chance, percent), 0
        for event, number in steps:
            line = recording.listing.paused_at(steps)
            if event == "open":
                recording.end_step(self._open(number), line)
            elif event == "leave":
                recording.end_step(f"Cell {number} has no wall to spare, so it is left.", line)
            else:
                if len(maze.neighbors(number)) == 1:
                    self.shades[number] = Shade.WAITING
                    dead_ends += 1
                if number == maze.grid.cells[-1]:
                    found = counted(dead_ends, "dead end")
                    recording.end_step(f"Now for loops: remove {percent}% of the {found}.", line)
            yield
        for cell in maze.grid.cells:
            self.shades[cell] = 0
        removed = recording.count("Dead ends removed", 0)
        return f"Done: it removed {removed:,} of the {counted(dead_ends, 'dead end')}."

    def _open(self, wall: int) -> str:
        a, b = self.maze.grid.first[wall], self.maze.grid.second[wall]
        if not self.shades[a]:
            a, b = b, a
        both = bool(self.shades[b])
        self.shades[a] = self.shades[b] = 0
        self.walls[wall] = Wall.GONE
        self.wall_marks.flash(wall, WallMark.REMOVED)
        self.recording.count("Dead ends removed", 2 if both else 1)
        if both:
            return f"Cells {a} and {b} are both dead ends, so one falling wall opens them both."
        return f"Cell {a} is a dead end, so its wall to cell {b} falls."
