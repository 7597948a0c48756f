"""What a student reads: each exercise's brief, starter code and hints."""

from typing import NamedTuple


class Exercise(NamedTuple):
    label: str
    brief: str
    starter: str
    hints: tuple[str, ...]


EXERCISES = {
    "walls": Exercise(
        "List the walls",
        "Cells are numbered row by row, from 0. Give every inner wall once, as the pair of cells "
        "that it lies between. A grid of 2 by 2 has (0, 1), (2, 3), (0, 2) and (1, 3).",
        """\
def list_walls(rows, cols):
    walls = []
    for row in range(rows):
        for col in range(cols):
            cell = row * cols + col
            # Add this cell's walls here.
    return walls
""",
        (
            "Draw a grid of 2 rows and 3 columns, and number its cells. It has 7 inner walls.",
            "If each cell adds only the wall to its right and the wall below, none is added twice.",
            "The cell to the right is cell + 1. The cell below is cell + cols.",
            "The last column has no cell to its right, and the last row has none below.",
        ),
    ),
    "union-find": Exercise(
        "Union-find",
        "The numbers 0 to n - 1 each start in a set of their own. union(a, b) joins the sets of "
        "any two of them. find(x) gives the same answer for all the members of one set.",
        """\
class DisjointSets:
    def __init__(self, n):
        self.parent = list(range(n))  # A root is its own parent.

    def find(self, x):
        # Give the root of x's tree.
        return x

    def union(self, a, b):
        # Join the tree that holds a to the tree that holds b.
        pass
""",
        (
            "Each set is a tree, and its root is the set's name.",
            "In find, keep moving from x to its parent until you reach one that is its own parent.",
            "a and b may not be roots. Find their roots first, then point one root at the other.",
            "For speed, put the shorter tree under the taller, or let find point x at its root.",
        ),
    ),
    "maze": Exercise(
        "Build a maze",
        "walls holds every inner wall as a pair of cells, shuffled. Return or yield the walls to "
        "remove, so that there is exactly one way between any two cells.",
        """\
def build_maze(rows, cols, walls):
    removed = []
    for a, b in walls:
        # Should the wall between cells a and b fall?
        removed.append((a, b))
    return removed
""",
        (
            "A wall should fall only if its two cells are not yet joined by some other way.",
            "Union-find answers that. Copy in your DisjointSets, with rows * cols elements.",
            "If find(a) and find(b) differ, remove the wall and union the two cells.",
            "Go on to the last wall. Exactly rows * cols - 1 of them should fall.",
        ),
    ),
    "solve": Exercise(
        "Solve a maze",
        "neighbors(cell) gives the cells one step away with no wall between. Return a shortest "
        "list of cells from start to end, with both in it, or None if there is no way. These "
        "mazes may have loops, and start is never end.",
        """\
from collections import deque


def solve_maze(neighbors, start, end):
    queue = deque([start])
    came_from = {start: None}
    # Take cells from the queue until you reach the end.
    return None
""",
        (
            "Visit the nearest cells first: take from the front of the queue, and add at the back.",
            "Add a neighbour only if it is not yet in came_from, and note where it came from.",
            "At the end, follow came_from back to the start, and reverse that list.",
            "If the queue runs out first, there is no way.",
        ),
    ),
    "ladder": Exercise(
        "Find a ladder",
        "words is a set of lower-case words. start and end are two different ones. Return a "
        "shortest list of words from start to end, changing one letter a step, or None if there "
        "is no ladder.",
        """\
from collections import deque
from string import ascii_lowercase


def find_ladder(words, start, end):
    queue = deque([start])
    came_from = {start: None}
    # Take words from the queue until you reach the end.
    return None
""",
        (
            "This is the maze search again. Only the neighbours are different.",
            "word[:i] + letter + word[i + 1:] is word with one letter changed.",
            "Try every letter in every position. Keep those in words that you have not seen.",
            "The order of visits is not the ladder. Follow came_from back from the end.",
        ),
    ),
}
