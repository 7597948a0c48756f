"""The code that “Find a ladder” begins with, our answer, and the bugs to find in it."""

from mazeladder.lab.exercise import Bug
from mazeladder.messages import Lazy

STARTER = """\
from collections import deque
from string import ascii_lowercase


def find_ladder(words, start, end):
    queue = deque([start])
    came_from = {start: None}
    # %s
    return None
"""
COMMENTS = (Lazy("Take words from the queue until you reach the end."),)
WORKING = """\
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
"""
BUGS = (
    Bug("                    visited.append(new)\n", ""),
    Bug("while queue:", "while queue is not None:"),
    Bug("return ladder", "return visited[: visited.index(end) + 1]"),
    Bug("(ladder + [new])\n", "(ladder + [new])\n                    break\n"),
    Bug("            letters[i] = word[i]\n", ""),
    Bug("queue.popleft()", "queue.pop()"),
)
