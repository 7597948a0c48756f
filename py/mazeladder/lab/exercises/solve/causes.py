"""Reads the cells that `solve_maze` asked about."""

from collections.abc import Iterator

from mazeladder.lab.causes.evidence import Evidence
from mazeladder.lab.exercises.path_causes import path_causes


def causes(evidence: Evidence) -> Iterator[str]:
    neighbors = evidence.case.question()[2]

    def is_explained(origins: list[int]) -> bool:
        reached = set(origins)
        for cell in evidence.seen:
            if cell in reached:
                reached.update(neighbors(cell))
            elif cell not in (evidence.case.start, evidence.case.end):  # A look is no search.
                return False
        return True

    return path_causes(evidence, is_explained)
