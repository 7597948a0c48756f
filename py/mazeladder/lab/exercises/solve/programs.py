"""The code that “Solve a maze” begins with, our answer, and the bugs to find in it."""

from mazeladder.lab.exercise import Bug

STARTER = """\
from collections import deque


def solve_maze(neighbors, start, end):
    queue = deque([start])
    came_from = {start: None}
    # Take cells from the queue until you reach the end.
    return None
"""
WORKING = """\
from collections import deque


def solve_maze(neighbors, start, end):
    queue = deque([[start]])
    visited = {start}
    while queue:
        path = queue.popleft()
        if path[-1] == end:
            return path
        for cell in neighbors(path[-1]):
            if cell not in visited:
                visited.add(cell)
                queue.append(path + [cell])
    return None
"""
BUGS = (
    Bug("                visited.add(cell)\n", ""),
    Bug("queue.popleft()", "queue.pop()"),
)
