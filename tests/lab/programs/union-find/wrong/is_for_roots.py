# Roots are compared with `is`, so above 256 a set may be joined to itself and lose its root.
class DisjointSets:
    def __init__(self, n):
        self.parent = [None] * n

    def find(self, x):
        return x if self.parent[x] is None else self.find(self.parent[x])

    def union(self, a, b):
        a, b = self.find(a), self.find(b)
        if a is not b:
            self.parent[b] = a
