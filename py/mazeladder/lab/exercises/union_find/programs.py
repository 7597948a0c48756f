"""The code that “Union-find” begins with, our answer, and the bugs to find in it."""

from mazeladder.lab.exercise import Bug
from mazeladder.messages import Lazy

STARTER = """\
class DisjointSets:
    def __init__(self, n):
        self.parent = list(range(n))  # %s

    def find(self, x):
        # %s
        return x

    def union(self, a, b):
        # %s
        pass
"""
COMMENTS = (
    Lazy("A root is its own parent."),
    Lazy("Give the root of x's tree."),
    Lazy("Join the tree that holds a to the tree that holds b."),
)
WORKING = """\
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
"""
MODEL = """\
class DisjointSets:
    def __init__(self, n):
        self.parent = list(range(n))

    def find(self, x):
        while self.parent[x] != x:
            self.parent[x] = self.parent[self.parent[x]]
            x = self.parent[x]
        return x

    def union(self, a, b):
        self.parent[self.find(b)] = self.find(a)
"""
BUGS = (
    Bug("self.parent[root_b] = root_a", "self.parent[b] = root_a"),
    Bug("if root_a != root_b:", "if a != b:"),
)
