"""Records the making of a maze."""

from mazeladder.jobs import Job, in_slices
from mazeladder.maze.settings import MazeSettings
from mazeladder.timeline.chambers import ChamberNarrator
from mazeladder.timeline.recording import STEPS_A_SLICE, Recording
from mazeladder.timeline.settings import WatchSettings


def record_making(settings: MazeSettings, watch: WatchSettings) -> Job[Recording]:
    narration = ChamberNarrator(settings, watch).run()
    return in_slices(narration, "Recording", 2 * settings.cell_count, STEPS_A_SLICE)
