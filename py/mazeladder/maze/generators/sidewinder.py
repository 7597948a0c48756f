"""The sidewinder. A run is a corridor along one row."""

from mazeladder.chance import Chance
from mazeladder.maze.generators.rows import wall_between
from mazeladder.maze.maze import Maze, Steps


def sidewinder(maze: Maze, chance: Chance) -> Steps:
    """Dig runs to the right, each with one way up."""
    grid, columns = maze.grid, maze.grid.columns
    run = []
    for cell in grid.cells:
        row, column = divmod(cell, columns)
        run.append(cell)
        has_room = column < columns - 1
        if has_room and (row == 0 or chance.below(2)):
            wall = wall_between(grid, cell, cell + 1)
            maze.standing[wall] = False
            yield "right", wall
        else:
            if row > 0:
                exit_cell = chance.choice(run)
                above = exit_cell - columns
                wall = wall_between(grid, exit_cell, above)
                maze.standing[wall] = False
                yield "up", wall
            run = []
