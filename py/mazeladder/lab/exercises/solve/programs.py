"""The code that “Solve a maze” begins with, our answer, and the bugs to find in it."""

from mazeladder.lab.exercise import Bug
from mazeladder.messages import Lazy

STARTER = """\
from collections import deque


def solve_maze(neighbors, start, end):
    queue = deque([start])
    came_from = {start: None}
    # %s
    return None
"""
COMMENTS = (Lazy("Take cells from the queue until you reach the end."),)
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
