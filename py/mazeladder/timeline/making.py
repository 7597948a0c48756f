"""Records the making of a maze."""

from mazeladder.jobs import Job, in_slices
from mazeladder.maze.settings import MazeSettings
from mazeladder.timeline.makers import digging, rows, walking
from mazeladder.timeline.makers.chambers import ChamberNarrator, TextbookNarrator
from mazeladder.timeline.makers.narrator import Narrator
from mazeladder.timeline.recording import STEPS_A_SLICE, Recording
from mazeladder.timeline.settings import WatchSettings

NARRATORS: dict[str, type[Narrator]] = {
    "kruskal": ChamberNarrator,
    "backtracker": digging.BacktrackerNarrator,
    "prim": digging.PrimNarrator,
    "wilson": walking.WilsonNarrator,
    "aldous-broder": walking.AldousBroderNarrator,
    "hunt-and-kill": digging.HuntAndKillNarrator,
    "growing-tree": digging.GrowingTreeNarrator,
    "eller": rows.EllerNarrator,
    "sidewinder": rows.SidewinderNarrator,
    "binary-tree": rows.BinaryTreeNarrator,
    "division": rows.DivisionNarrator,
    "kruskal-early": TextbookNarrator,
    "smash": TextbookNarrator,
}


def record_making(settings: MazeSettings, watch: WatchSettings) -> Job[Recording]:
    """The generator's steps, and then the braid's."""
    narrator = NARRATORS[settings.algo](settings, watch)
    steps_a_cell = narrator.algorithm.steps_a_cell + bool(settings.braid)
    expected = round(steps_a_cell * len(narrator.grid.cells))
    return in_slices(narrator.run(), "Recording", expected, STEPS_A_SLICE)
