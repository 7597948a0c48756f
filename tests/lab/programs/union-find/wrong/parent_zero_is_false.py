# A parent of 0 is taken for no parent.
class DisjointSets:
    def __init__(self, n):
        self.parent = [None] * n

    def find(self, x):
        while self.parent[x]:
            x = self.parent[x]
        return x

    def union(self, a, b):
        a, b = self.find(a), self.find(b)
        if a != b:
            self.parent[b] = a
