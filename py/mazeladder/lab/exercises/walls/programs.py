"""The code that “List the walls” begins with, our answer, and the bugs to find in it."""

from mazeladder.lab.exercise import Bug
from mazeladder.messages import Lazy

STARTER = """\
def list_walls(rows, cols):
    walls = []
    for row in range(rows):
        for col in range(cols):
            cell = row * cols + col
            # %s
    return walls
"""
COMMENTS = (Lazy("Add this cell's walls here."),)
WORKING = """\
def list_walls(rows, cols):
    walls = []
    for row in range(rows):
        for col in range(cols):
            cell = row * cols + col
            if col + 1 < cols:
                walls.append((cell, cell + 1))
            if row + 1 < rows:
                walls.append((cell, cell + cols))
    return walls
"""
BUGS = (
    Bug("if col + 1 < cols:", "if cell + 1 < rows * cols:"),
    Bug("if row + 1 < rows:", "if row < rows:"),
    Bug(
        "range(rows):\n        for col in range(cols):",
        "range(rows - 1):\n        for col in range(cols - 1):",
    ),
)
