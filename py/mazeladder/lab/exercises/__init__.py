"""The table of exercises."""

from mazeladder.lab.exercises import ladder, maze, solve, union_find, walls

EXERCISES = {
    "walls": walls.EXERCISE,
    "union-find": union_find.EXERCISE,
    "maze": maze.EXERCISE,
    "solve": solve.EXERCISE,
    "ladder": ladder.EXERCISE,
}
