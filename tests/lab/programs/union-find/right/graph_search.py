from collections import defaultdict


class DisjointSets:
    def __init__(self, n):
        self.links = defaultdict(set)

    def find(self, x):
        seen, todo = {x}, [x]
        while todo:
            fresh = self.links[todo.pop()] - seen
            seen |= fresh
            todo.extend(fresh)
        return min(seen)

    def union(self, a, b):
        self.links[a].add(b)
        self.links[b].add(a)
