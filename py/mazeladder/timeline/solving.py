"""Records the solving of a maze."""

from mazeladder.jobs import Job, in_slices
from mazeladder.maze.maze import Maze
from mazeladder.maze.solvers import SOLVERS
from mazeladder.timeline.recording import STEPS_A_SLICE, Recording
from mazeladder.timeline.searching import SearchNarrator, count_visits
from mazeladder.timeline.settings import WatchSettings
from mazeladder.wording import counted


def record_solving(maze: Maze, watch: WatchSettings) -> Job[Recording]:
    search = SOLVERS[watch.solver].search(maze)
    narration = _CellNarrator(maze, watch.solver).run(search, watch.solver == "two-ended")
    return in_slices(narration, "Recording", maze.grid.wall_count, STEPS_A_SLICE)


class _CellNarrator(SearchNarrator[int]):
    noun = "cell"

    def __init__(self, maze: Maze, solver: str) -> None:
        super().__init__(SOLVERS[solver].code, maze.start, maze.end)
        self.recording.track("wall", maze.standing)
        self.recording.extras["visits"] = {
            name: count_visits(other.search(maze))[0] for name, other in SOLVERS.items()
        }

    def place(self, node: int) -> int:
        return node

    def name(self, node: int) -> str:
        return f"cell {node}"

    def conclusion(self, path: list[int] | None, visited: str) -> str:
        if path is None:
            return f"The queue is empty after visiting {visited}, so there is no way through."
        return f"It visited {visited}, but the way through is only {counted(len(path), 'cell')}."
