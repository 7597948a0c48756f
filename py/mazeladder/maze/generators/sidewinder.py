"""The sidewinder. A run is a corridor along one row."""

from mazeladder.chance import Chance
from mazeladder.maze.maze import Maze, Steps


def sidewinder(maze: Maze, chance: Chance) -> Steps:
    """Dig runs to the right, each with one way up."""
    grid, columns = maze.grid, maze.grid.columns
    run = []
    for cell in grid.cells:
        row, column = divmod(cell, columns)
        run.append(cell)
        has_room = column < columns - 1
        if has_room and (row == 0 or chance.heads()):
            wall = grid.wall_between(cell, cell + 1)
            maze.remove(wall)
            yield "right", wall
        else:
            if row > 0:
                exit_cell = chance.choice(run)
                above = exit_cell - columns
                wall = grid.wall_between(exit_cell, above)
                maze.remove(wall)
                yield "up", wall
            run = []
