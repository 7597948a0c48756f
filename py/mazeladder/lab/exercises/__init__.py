"""The table of exercises, in the order of the course."""

from collections.abc import Mapping

from mazeladder.errors import about_field
from mazeladder.lab.exercises import ladder, maze, solve, union_find, walls
from mazeladder.lab.running.student import Program
from mazeladder.links.fields import read_choice

EXERCISES = {
    "walls": walls.EXERCISE,
    "union-find": union_find.EXERCISE,
    "maze": maze.EXERCISE,
    "solve": solve.EXERCISE,
    "ladder": ladder.EXERCISE,
}


def program_for(name: str, source: str, own_answers: Mapping[str, str] | None = None) -> Program:
    """The code, with an answer to each earlier exercise: the student's own, or else ours."""
    earlier = {}
    for before in list(EXERCISES)[: list(EXERCISES).index(name)]:
        exercise = EXERCISES[before]
        ours = exercise.model or exercise.working
        earlier[exercise.check.defines] = (own_answers or {}).get(before, ours)
    return Program(source, earlier)


def read_exercises(text: str, field: str) -> list[str]:
    """Names with commas between, put in the order of the course."""
    with about_field(field):
        names = {
            read_choice({"exercise": name}, "exercise", EXERCISES, "") for name in text.split(",")
        }
    return [name for name in EXERCISES if name in names]
