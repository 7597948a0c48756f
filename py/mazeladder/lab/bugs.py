"""Starters for "find the bug". Each is a working program with one real mistake put in."""

from typing import NamedTuple


class Bug(NamedTuple):
    right: str  # the part of the working program that is replaced
    wrong: str


_WORKING = {
    "walls": """\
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
""",
    "union-find": """\
class DisjointSets:
    def __init__(self, n):
        self.parent = [-1] * n  # A root has no parent.

    def find(self, x):
        while self.parent[x] != -1:
            x = self.parent[x]
        return x

    def union(self, a, b):
        root_a, root_b = self.find(a), self.find(b)
        if root_a != root_b:
            self.parent[root_b] = root_a
""",
    "maze": """\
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
""",
    "solve": """\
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
""",
    "ladder": """\
from collections import deque
from string import ascii_lowercase


def find_ladder(words, start, end):
    queue = deque([[start]])
    visited = [start]
    while queue:
        ladder = queue.popleft()
        word = ladder[-1]
        if word == end:
            return ladder
        letters = list(word)
        for i in range(len(word)):
            for letter in ascii_lowercase:
                letters[i] = letter
                new = "".join(letters)
                if new in words and new not in visited:
                    visited.append(new)
                    queue.append(ladder + [new])
            letters[i] = word[i]
    return None
""",
}

_JOINED_SET = """\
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

# A link names a bug by its place here, from 1, so add new ones at the end.
BUGS = {
    "walls": (
        Bug("if col + 1 < cols:", "if cell + 1 < rows * cols:"),
        Bug("if row + 1 < rows:", "if row < rows:"),
        Bug(
            "range(rows):\n        for col in range(cols):",
            "range(rows - 1):\n        for col in range(cols - 1):",
        ),
    ),
    "union-find": (
        Bug("self.parent[root_b] = root_a", "self.parent[b] = root_a"),
        Bug("if root_a != root_b:", "if a != b:"),
    ),
    "maze": (
        Bug(_WORKING["maze"], _JOINED_SET),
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
    ),
    "solve": (
        Bug("                visited.add(cell)\n", ""),
        Bug("queue.popleft()", "queue.pop()"),
    ),
    "ladder": (
        Bug("                    visited.append(new)\n", ""),
        Bug("while queue:", "while queue is not None:"),
        Bug("return ladder", "return visited[: visited.index(end) + 1]"),
        Bug("(ladder + [new])\n", "(ladder + [new])\n                    break\n"),
        Bug("            letters[i] = word[i]\n", ""),
        Bug("queue.popleft()", "queue.pop()"),
    ),
}


def buggy_code(exercise: str, number: int) -> str:
    """`number` counts from 1."""
    return _WORKING[exercise].replace(*BUGS[exercise][number - 1])
