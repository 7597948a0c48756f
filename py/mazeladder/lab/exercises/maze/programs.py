"""The code that “Build a maze” begins with, our answer, and the bugs to find in it."""

from mazeladder.lab.exercise import Bug
from mazeladder.messages import Lazy

STARTER = """\
from earlier import DisjointSets


def build_maze(rows, cols, walls):
    sets = DisjointSets(rows * cols)
    removed = []
    for a, b in walls:
        # %s
        removed.append((a, b))
    return removed
"""
COMMENTS = (Lazy("Should the wall between cells a and b fall?"),)
WORKING = """\
def build_maze(rows, cols, walls):
    parent = list(range(rows * cols))

    def find(cell):
        while parent[cell] != cell:
            cell = parent[cell]
        return cell

    removed = []
    for a, b in walls:
        if find(a) != find(b):
            parent[find(b)] = find(a)
            removed.append((a, b))
    return removed
"""
JOINED_SET = """\
def build_maze(rows, cols, walls):
    joined = set()
    removed = []
    for a, b in walls:
        if a not in joined or b not in joined:
            joined.add(a)
            joined.add(b)
            removed.append((a, b))
    return removed
"""

BUGS = (
    Bug(WORKING, JOINED_SET),
    Bug("if find(a) != find(b):", "if parent[a] != parent[b]:"),
    Bug(
        "if find(a) != find(b):\n            parent[find(b)] = find(a)\n"
        "            removed.append((a, b))",
        "removed.append((a, b))\n        if find(a) != find(b):\n"
        "            parent[find(b)] = find(a)",
    ),
    Bug(
        "    return removed",
        "        if find(0) == find(rows * cols - 1):\n            break\n    return removed",
    ),
)
