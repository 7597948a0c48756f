"""Records the solving of a maze, and compares the solver with the others."""

from collections.abc import Callable
from typing import NamedTuple

from mazeladder.jobs import Job, Progress, in_slices
from mazeladder.maze.maze import Maze
from mazeladder.maze.solvers import SOLVERS, Solver
from mazeladder.messages import tr
from mazeladder.timeline.recording import STEPS_A_SLICE, Recording
from mazeladder.timeline.settings import WatchSettings
from mazeladder.timeline.solvers.cells import (
    AStarNarrator,
    BreadthFirstNarrator,
    FillingNarrator,
    TwoEndedNarrator,
    counted_cells,
)
from mazeladder.timeline.solvers.queues import count_visits
from mazeladder.timeline.solvers.trails import (
    DepthFirstNarrator,
    TrailNarrator,
    WallFollowerNarrator,
)

NARRATORS: dict[str, Callable[[Maze, Solver], BreadthFirstNarrator | TrailNarrator]] = {
    "breadth-first": BreadthFirstNarrator,
    "two-ended": TwoEndedNarrator,
    "depth-first": DepthFirstNarrator,
    "a-star": AStarNarrator,
    "dead-end-filling": FillingNarrator,
    "wall-follower": WallFollowerNarrator,
}


class _Outcome(NamedTuple):
    visited: int
    length: int | None  # of the way that it found, in cells


def record_solving(maze: Maze, watch: WatchSettings) -> Job[Recording]:
    outcomes = yield from _try_every_solver(maze)
    shortest = outcomes["breadth-first"].length
    solver = SOLVERS[watch.solver]
    narrator = NARRATORS[watch.solver](maze, solver)
    recording = narrator.recording
    if isinstance(narrator, BreadthFirstNarrator):
        narrator.asks = watch.ask
    recording.begin_overview(str(solver.about))
    recording.track("wall", maze.standing)
    recording.extras["visits"] = {name: visited for name, (visited, _) in outcomes.items()}
    recording.extras["notes"] = {
        name: note for name, (_, length) in outcomes.items() if (note := _note(length, shortest))
    }
    narration = narrator.solve(solver.search(maze))
    yield from in_slices(narration, tr("Recording"), 3 * len(maze.grid.cells), STEPS_A_SLICE)
    recording.end_step(_conclusion(outcomes[watch.solver], shortest, narrator.why_stuck))
    return recording


def _try_every_solver(maze: Maze) -> Job[dict[str, _Outcome]]:
    outcomes: dict[str, _Outcome] = {}
    for name, solver in SOLVERS.items():
        yield Progress(tr("Comparing the solvers"), len(outcomes) / len(SOLVERS))
        visited, path = count_visits(solver.search(maze))
        outcomes[name] = _Outcome(visited, len(path) if path else None)
    return outcomes


def _note(length: int | None, shortest: int | None) -> str:
    if shortest is None:
        return tr("no way")
    if length is None:
        return tr("fails")
    return tr("not shortest") if length > shortest else ""


def _conclusion(outcome: _Outcome, shortest: int | None, why_stuck: Callable[[str], str]) -> str:
    visited = counted_cells(outcome.visited)
    if shortest is None:
        return " ".join([why_stuck(visited), tr("There is no way through.")])
    if outcome.length is None:
        return " ".join([why_stuck(visited), tr("There is a way through, so it fails.")])
    way = counted_cells(outcome.length)
    if outcome.length > shortest:
        return tr(
            "It visited {visited}. Its way of {way} is not the shortest, which has {shortest:,}.",
            visited=visited,
            way=way,
            shortest=shortest,
        )
    if outcome.visited > shortest:
        return tr(
            "It visited {visited}, but the way through is only {way}. No way is shorter.",
            visited=visited,
            way=way,
        )
    return tr(
        "It visited {visited} and found a way of {way}. No way is shorter.",
        visited=visited,
        way=way,
    )
