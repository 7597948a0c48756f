"""Records the making of a maze."""

from mazeladder.jobs import Job, in_slices
from mazeladder.maze.generators.rework import TRICKINESS
from mazeladder.maze.settings import MazeSettings
from mazeladder.messages import tr
from mazeladder.timeline.generators import digging, random_walks, rows
from mazeladder.timeline.generators.chambers import ChamberNarrator, ShortCutNarrator
from mazeladder.timeline.generators.picturing import PictureNarrator
from mazeladder.timeline.generators.walls import WallNarrator
from mazeladder.timeline.recording import STEPS_A_SLICE, Recording
from mazeladder.timeline.settings import WatchSettings

NARRATORS: dict[str, type[WallNarrator]] = {
    "kruskal": ChamberNarrator,
    "backtracker": digging.BacktrackerNarrator,
    "prim": digging.PrimNarrator,
    "wilson": random_walks.WilsonNarrator,
    "aldous-broder": random_walks.AldousBroderNarrator,
    "hunt-and-kill": digging.HuntAndKillNarrator,
    "growing-tree": digging.GrowingTreeNarrator,
    "eller": rows.EllerNarrator,
    "sidewinder": rows.SidewinderNarrator,
    "binary-tree": rows.BinaryTreeNarrator,
    "division": rows.DivisionNarrator,
    "kruskal-early": ShortCutNarrator,
    "smash": ShortCutNarrator,
}


def record_making(settings: MazeSettings, watch: WatchSettings) -> Job[Recording]:
    """The generator's steps, and then those of all that follows it."""
    narrator = (PictureNarrator if settings.reveal else NARRATORS[settings.algo])(settings, watch)
    steps_a_cell = narrator.algorithm.steps_a_cell + bool(settings.braid)
    steps_a_cell += TRICKINESS[settings.tricky].tries_a_cell
    expected = round(steps_a_cell * len(narrator.grid.cells))
    return in_slices(narrator.run(), tr("Recording"), expected, STEPS_A_SLICE)
