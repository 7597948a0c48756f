"""A maze from a file."""

from mazeladder.jobs import Job
from mazeladder.maze.maze import Maze


class ImportedMaze:
    columns: int
    rows: int

    @classmethod
    def from_field(cls, text: str) -> "ImportedMaze":
        raise NotImplementedError

    def to_field(self) -> str:
        raise NotImplementedError

    def build(self) -> Job[Maze]:
        raise NotImplementedError
