"""What all the narrators of a maze's making share."""

from collections.abc import Callable, Generator, Iterator, Sequence
from typing import Any

from mazeladder.chance import Chance
from mazeladder.jobs import finish
from mazeladder.maze.ends import move_ends_apart
from mazeladder.maze.flaws import find_flaws
from mazeladder.maze.generators.braid import braid, ways_to_open
from mazeladder.maze.generators.rework import TRICKINESS, rework
from mazeladder.maze.generators.weave import lay_crossings, weave_in
from mazeladder.maze.making import walled_maze
from mazeladder.maze.maze import Steps
from mazeladder.maze.settings import MazeSettings
from mazeladder.messages import Lazy, plural, tr
from mazeladder.timeline.counts import Count
from mazeladder.timeline.generators.braiding import BraidNarrator
from mazeladder.timeline.generators.crossings import WeaveNarrator
from mazeladder.timeline.generators.reworking import ReworkNarrator
from mazeladder.timeline.listing import Listing
from mazeladder.timeline.narrator import Narrator
from mazeladder.timeline.recording import Recording
from mazeladder.timeline.settings import WatchSettings
from mazeladder.timeline.tracks import Shade, Wall, WallMark


class WallNarrator(Narrator):
    """Shows the walls of a maze as they fall or go up."""

    opening: Lazy | str  # the sentence of step 0
    counters: Sequence[Count] = (Count.WALLS_REMOVED,)
    walls_at_first = Wall.UNDECIDED

    def __init__(self, settings: MazeSettings, watch: WatchSettings) -> None:
        self.maze, self.chance = walled_maze(settings), Chance(settings.seed)
        self.grid, self.algorithm = self.maze.grid, settings.algorithm
        self.watch, self.settings = watch, settings
        self.goes_on = bool(settings.braid or settings.tricky or settings.weaves_afterwards)
        code, counters = self.code(), list(self.counters)
        if settings.weaves_afterwards:
            code += weave_in, lay_crossings
        if settings.tricky:
            code.append(rework)
            counters += ReworkNarrator.counters
        if settings.braid:
            code += braid, ways_to_open
            counters += BraidNarrator.counters
        self.recording = recording = Recording(Listing(code), counters)
        self.walls = recording.track("wall", [self.walls_at_first] * self.grid.wall_count)
        self.wall_marks, self.shades = recording.track("wallMark"), recording.track("shade")
        self.colours, self.focus = recording.track("colour"), recording.track("focus")
        self.path = recording.track("path")
        self.steps = self.prepare()

    def code(self) -> list[Callable[..., Any]]:
        """The functions that are shown beside the timeline."""
        return [self.algorithm.function, *self.algorithm.helpers]

    def prepare(self) -> Steps:
        """Set the scene, and start the algorithm."""
        return self.algorithm.steps(self.maze, self.chance)

    def conclusion(self) -> str:
        removed = self.maze.standing.count(False)
        if self.goes_on:
            return plural(
                "{count:,} wall fell, and there is exactly one way between any two cells.",
                "{count:,} walls fell, and there is exactly one way between any two cells.",
                removed,
            )
        return plural(
            "Done: {count:,} wall fell, and there is exactly one way between any two cells.",
            "Done: {count:,} walls fell, and there is exactly one way between any two cells.",
            removed,
        )

    def run(self) -> Generator[None, None, Recording]:
        self.recording.begin_overview(str(self.algorithm.about))
        self.recording.end_step(str(self.opening))
        yield from self.follow(self.steps)
        self._clear()
        sentence = self.conclusion()
        for overview, stage in self._later_stages():
            self.recording.end_step(sentence)
            self.recording.begin_overview(overview)
            for wall in range(self.grid.wall_count):
                self.wall_marks[wall] = 0
            sentence = yield from stage
        if not self.algorithm.perfect:
            for cell in finish(find_flaws(self.maze)).unreachable:
                self.shades[cell] = Shade.UNREACHABLE
        self.recording.end_step(sentence)
        return self.recording

    def cells_beside(self, wall: int) -> tuple[int, int]:
        return self.grid.first[wall], self.grid.second[wall]

    def remove(self, wall: int) -> None:
        self.walls[wall] = Wall.GONE
        self.wall_marks.flash(wall, WallMark.REMOVED)
        self.recording.count(Count.WALLS_REMOVED)

    def _later_stages(self) -> Iterator[tuple[str, Generator[None, None, str]]]:
        """In the order of `build_maze`, each with its overview."""
        maze, recording, settings = self.maze, self.recording, self.settings
        if settings.weaves_afterwards:
            overview = tr("Now it lays bridges, and keeps just one way between any two cells.")
            yield overview, WeaveNarrator(maze, recording).run(self.chance)
        if settings.tricky:
            if settings.ends == "farthest":
                finish(move_ends_apart(maze, settings))
            overview = tr("Now it swaps walls, and keeps the swaps that make the maze trickier.")
            how = TRICKINESS[settings.tricky]
            yield overview, ReworkNarrator(maze, recording).run(self.chance, how)
        if settings.braid:
            overview = tr("Now it opens dead ends, which makes loops.")
            yield overview, BraidNarrator(maze, recording, settings.braid).run(self.chance)

    def _clear(self) -> None:
        for wall, standing in enumerate(self.maze.standing):
            self.walls[wall] = standing
        for cell in self.grid.cells:
            self.colours[cell] = self.shades[cell] = self.path[cell] = 0
