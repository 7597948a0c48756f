"""The model solver that measures difficulty. No maze is reworked against this one."""

from collections.abc import Generator
from math import cos
from typing import NamedTuple

from mazeladder.chance import Chance
from mazeladder.graph.search import breadth_first
from mazeladder.jobs import Job, finish, in_slices
from mazeladder.maze.grid import bearing
from mazeladder.maze.maze import Maze
from mazeladder.messages import tr

_SEEN = 3  # It sees to the end of a dead end of this many cells.
_REAL_FORK = 5  # cells in its wrong turn
_WHIM = 2.2  # against a pull of 1 for heading straight at the goal, and -1 for straight away
_MOST_RUNS, _CELLS_IN_ALL_RUNS = 8, 40_000

Ways = dict[int, list[int]]


class Verdict(NamedTuple):
    entered: int  # cells, on average, from the easier end
    percent: int  # of all the cells
    real_forks: int


def judge(maze: Maze) -> Job[Verdict]:
    """The maze must have a way through."""
    return in_slices(_judge(maze), tr("Measuring"), 2 * _CELLS_IN_ALL_RUNS)


def _judge(maze: Maze) -> Generator[None, None, Verdict]:
    cells, chance = len(maze.grid.cells), Chance("judge")
    ways = {cell: maze.neighbors(cell) for cell in maze.grid.cells}
    solution = finish(breadth_first(maze.start, maze.end, ways.__getitem__))
    forks = _real_forks(ways, solution or [])
    _hide_twigs(ways, keep=(maze.start, maze.end))
    runs, totals = max(1, min(_MOST_RUNS, _CELLS_IN_ALL_RUNS // cells)), [0, 0]
    for _ in range(runs):
        totals[0] += yield from _search(maze, ways, maze.start, maze.end, chance)
        totals[1] += yield from _search(maze, ways, maze.end, maze.start, chance)
    entered = min(totals) / runs
    return Verdict(round(entered), round(100 * entered / cells), forks)


def _search(
    maze: Maze, ways: Ways, start: int, goal: int, chance: Chance
) -> Generator[None, None, int]:
    """Depth-first, and at each fork it tends to face the goal. Gives the cells that it entered."""
    centre = maze.grid.geometry.centre
    stack, entered = [start], set[int]()
    while goal not in entered:
        entered.add(cell := stack.pop())
        onward = [other for other in ways[cell] if other not in entered]
        if len(onward) > 1:
            aim = bearing(centre(cell), centre(goal))
            pulls = {
                other: cos(bearing(centre(cell), centre(other)) - aim) + _WHIM * chance.fraction()
                for other in onward
            }
            onward.sort(key=pulls.__getitem__)
        stack += onward
        yield
    return len(entered)


def _hide_twigs(ways: Ways, keep: tuple[int, int]) -> None:
    """Peels dead ends inwards to learn their sizes, and shuts the small ones."""
    sizes, exits = dict.fromkeys(ways, 1), {cell: len(others) for cell, others in ways.items()}
    tips = [cell for cell in ways if exits[cell] == 1 and cell not in keep]
    for tip in tips:
        exits[tip] = 0
        for stem in ways[tip]:
            if exits[stem]:
                if sizes[tip] <= _SEEN:
                    ways[stem].remove(tip)
                sizes[stem] += sizes[tip]
                exits[stem] -= 1
                if exits[stem] == 1 and stem not in keep:
                    tips.append(stem)


def _real_forks(ways: Ways, solution: list[int]) -> int:
    on_the_way = set(solution)

    def goes_far(first: int) -> bool:
        found = [first]
        for cell in found:
            found += (
                other for other in ways[cell] if other not in on_the_way and other not in found
            )
            if len(found) >= _REAL_FORK:
                return True
        return False

    return sum(
        any(goes_far(other) for other in ways[cell] if other not in on_the_way)
        for cell in solution[:-1]
    )
