import pytest

from mazeladder import make_maze
from mazeladder.bridge import reshaping
from mazeladder.bridge.reshaping import keep_proportions
from mazeladder.jobs import finish
from mazeladder.maze.bitmap import Bitmap
from mazeladder.maze.making import build_maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.worksheets.choosing.mazes import choose_mazes

BANNER = {"size": "48x12", "mask": Bitmap(48, 12, b"\1" * 576).pack(), "seed": "a"}


def changed(fields, **changes):
    return fields | keep_proportions(fields, changes)


def proportions(maze):
    xs, ys = zip(*map(maze.grid.geometry.centre, maze.grid.cells), strict=True)
    return (max(xs) - min(xs) + 1) / (max(ys) - min(ys) + 1)


@pytest.mark.parametrize("is_remembered", [True, False])
@pytest.mark.parametrize(("fields", "wanted"), [(BANNER, 4), ({"size": "24", "mask": "ring"}, 1)])
def test_a_mask_keeps_its_proportions(fields, wanted, is_remembered):
    steps = "shape=circle size=40 shape=hex size=30x9 shape=triangle shape=circle shape=square"
    for step in [*steps.split(), "size=90x20", "size=90x15"]:
        if not is_remembered:
            reshaping._origins.clear()
        fields = changed(fields, **dict([step.split("=")]))
        maze = finish(build_maze(MazeSettings.from_fields(fields)))
        assert proportions(maze) == pytest.approx(wanted, rel=0.15), step


@pytest.mark.parametrize("fields", [BANNER, {"size": "31x12", "seed": "a"}])
def test_going_round_the_shapes_gives_the_same_maze_back(fields):
    now = fields
    for shape in ("circle", "hex", "triangle", "square"):
        now = changed(now, shape=shape)
    assert make_maze(**now)["code"] == make_maze(**fields)["code"]


def test_the_side_that_was_typed_stays():
    assert changed(BANNER, size="96x12")["size"] == "96x24"
    assert changed(BANNER, size="48x6")["size"] == "24x6"


def test_a_level_gives_a_mask_a_size_of_its_own_proportions():
    (puzzle,) = finish(choose_mazes(BANNER | {"size": ""}, {"easy": 1}))
    assert proportions(puzzle.maze) == pytest.approx(4, rel=0.15)
