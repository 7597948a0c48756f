class DisjointSets:
    def __init__(self, n):
        self.parent = [None] * n

    def find(self, x):
        return x if self.parent[x] is None else self.find(self.parent[x])

    def union(self, a, b):
        if self.find(a) != self.find(b):
            self.parent[self.find(b)] = a
