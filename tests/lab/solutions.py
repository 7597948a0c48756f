"""Correct answers that look nothing like ours. Each name begins with its exercise."""

FAST = {
    "walls as a set of frozensets": """
def list_walls(rows, cols):
    cells = range(rows * cols)
    print("thinking")
    right = {frozenset((c, c + 1)) for c in cells if (c + 1) % cols}
    return right | {frozenset((c, c - cols)) for c in cells if c >= cols}
""",
    "union-find with node objects": """
from __future__ import annotations
from dataclasses import dataclass
@dataclass(eq=False)
class Node:
    up: Node | None = None
    size: int = 1
class DisjointSets:
    def __init__(self, n): self.nodes = [Node() for _ in range(n)]
    def find(self, x):
        node = self.nodes[x]
        while node.up: node = node.up
        return node
    def union(self, a, b):
        a, b = sorted((self.find(a), self.find(b)), key=lambda node: node.size)
        if a is not b: a.up, b.size = b, a.size + b.size
""",
    "maze by random depth-first search": """
import random
from collections import defaultdict
def build_maze(rows, cols, walls):
    near = defaultdict(list)
    for a, b in walls:
        near[a].append(b); near[b].append(a)
    stack, seen = [0], {0}
    while stack:
        new = [c for c in near[stack[-1]] if c not in seen]
        if not new:
            stack.pop(); continue
        stack.append(random.choice(new)); seen.add(stack[-1])
        yield [stack[-1], stack[-2]]
""",
    "solve backwards with a heap": """
import heapq
def solve_maze(neighbors, start, end):
    heap, done = [(0, (end,))], set()
    while heap:
        cost, path = heapq.heappop(heap)
        if path[0] == start: return path
        if path[0] not in done:
            done.add(path[0])
            for c in neighbors(path[0]): heapq.heappush(heap, (cost + 1, (c, *path)))
""",
    "ladder that uses up the set": """
from queue import Queue
def find_ladder(words, start, end):
    todo = Queue(); todo.put([start]); words.discard(start)
    while not todo.empty():
        path = todo.get(); w = path[-1]
        if w == end: return path
        near = {w[:i] + c + w[i + 1:] for i in range(len(w)) for c in "zyxwvutsrqponmlkjihgfedcba"}
        for new in near & words:
            words.remove(new); todo.put(path + [new])
if __name__ == "__main__":
    input()
""",
}

SLOW = {
    "union-find by relabelling": """
class DisjointSets:
    def __init__(self, n): self.name = list(range(n))
    def find(self, x): return self.name[x]
    def union(self, a, b):
        old, new = self.name[a], self.name[b]
        for i, name in enumerate(self.name):
            if name == old: self.name[i] = new
""",
    "union-find by plain recursion": """
class DisjointSets:
    def __init__(self, n): self.up = {}
    def find(self, x): return self.find(self.up[x]) if x in self.up else x
    def union(self, a, b):
        if self.find(a) != self.find(b): self.up[self.find(a)] = self.find(b)
""",
    "solve by trying every path": """
def solve_maze(neighbors, start, end, path=()):
    path += (start,)
    if start == end: return list(path)
    found = [solve_maze(neighbors, c, end, path) for c in neighbors(start) if c not in path]
    return min(filter(None, found), key=len, default=None)
""",
    "ladder comparing every pair": """
def find_ladder(words, start, end):
    todo, seen = [[start]], set()
    while todo:
        path = todo.pop(0)
        if path[-1] == end: return path
        seen.add(path[-1])
        for w in words - seen:
            if len(w) == len(end) and sum(a != b for a, b in zip(w, path[-1])) == 1:
                todo.append(path + [w])
""",
}
