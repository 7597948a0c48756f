"""The table of checks, one for each exercise."""

from typing import Any

from mazeladder.lab.checks.check import Check
from mazeladder.lab.checks.ladder import LadderCheck
from mazeladder.lab.checks.maze import MazeCheck
from mazeladder.lab.checks.solve import SolveCheck
from mazeladder.lab.checks.union_find import UnionFindCheck
from mazeladder.lab.checks.walls import WallsCheck

CHECKS: dict[str, Check[Any]] = {
    "walls": WallsCheck(),
    "union-find": UnionFindCheck(),
    "maze": MazeCheck(),
    "solve": SolveCheck(),
    "ladder": LadderCheck(),
}
