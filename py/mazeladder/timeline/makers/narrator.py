"""What all the narrators of a maze's making share."""

from collections.abc import Callable, Generator, Sequence
from typing import Any

from mazeladder.chance import Chance
from mazeladder.jobs import finish
from mazeladder.maze.braid import braid
from mazeladder.maze.flaws import find_flaws
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.making import walled_maze
from mazeladder.maze.maze import Steps
from mazeladder.maze.settings import MazeSettings
from mazeladder.timeline.listing import Listing
from mazeladder.timeline.makers.braiding import BraidNarrator
from mazeladder.timeline.marks import Shade, Wall, WallMark
from mazeladder.timeline.recording import Recording
from mazeladder.timeline.settings import WatchSettings
from mazeladder.wording import counted


class Narrator:
    """When the algorithm yields `"dig", 7`, the method `on_dig(7)` draws it and tells of it."""

    opening: str  # the sentence of step 0
    counters: Sequence[str] = ("Walls removed",)
    helpers: Sequence[Callable[..., Any]] = ()  # listed under the algorithm
    walls_at_first = Wall.UNDECIDED

    def __init__(self, settings: MazeSettings, watch: WatchSettings) -> None:
        self.maze, self.chance = walled_maze(settings), Chance(settings.seed)
        self.grid, self.algorithm = self.maze.grid, ALGORITHMS[settings.algo]
        self.watch, self.braid_percent = watch, settings.braid
        code, counters = [self.algorithm.function, *self.helpers], list(self.counters)
        if settings.braid:
            code.append(braid)
            counters += BraidNarrator.counters
        self.recording = recording = Recording(Listing(code), dict.fromkeys(counters, 0))
        self.walls = recording.track("wall", [self.walls_at_first] * self.grid.wall_count)
        self.wall_marks, self.shades = recording.track("wallMark"), recording.track("shade")
        self.colours, self.focus = recording.track("colour"), recording.track("focus")
        self.path = recording.track("path")
        self.steps = self.prepare()

    def prepare(self) -> Steps:
        """Set the scene, and start the algorithm."""
        return self.algorithm.steps(self.maze, self.chance)

    def conclusion(self) -> str:
        removed = counted(self.maze.standing.count(False), "wall")
        return f"Done: {removed} fell, and there is exactly one way between any two cells."

    def run(self) -> Generator[None, None, Recording]:
        self.recording.end_step(self.opening)
        for event, number in self.steps:
            getattr(self, "on_" + event)(number)
            yield
        self._clear()
        sentence = self.conclusion()
        if self.braid_percent:
            self.recording.end_step(sentence.removeprefix("Done: "))
            for wall in range(self.grid.wall_count):
                self.wall_marks[wall] = 0
            braiding = BraidNarrator(
                self.maze, self.recording, self.walls, self.wall_marks, self.shades
            )
            sentence = yield from braiding.run(self.chance, self.braid_percent)
        if not self.algorithm.perfect:
            for cell in finish(find_flaws(self.maze)).unreachable:
                self.shades[cell] = Shade.UNREACHABLE
        self.recording.end_step(sentence)
        return self.recording

    def say(self, sentence: str, focus: int | None = None) -> None:
        """End a step, at the line where the algorithm has paused."""
        if focus is not None:
            self.focus.flash(focus)
        self.recording.end_step(sentence, self.recording.listing.paused_at(self.steps))

    def cells_beside(self, wall: int) -> tuple[int, int]:
        return self.grid.first[wall], self.grid.second[wall]

    def remove(self, wall: int) -> None:
        self.walls[wall] = Wall.GONE
        self.wall_marks.flash(wall, WallMark.REMOVED)
        self.recording.count("Walls removed")

    def _clear(self) -> None:
        for wall, standing in enumerate(self.maze.standing):
            self.walls[wall] = standing
        for cell in self.grid.cells:
            self.colours[cell] = self.shades[cell] = self.path[cell] = 0
