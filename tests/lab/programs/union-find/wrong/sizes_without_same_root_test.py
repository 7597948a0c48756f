# Joining a set to itself makes its root its own parent, so find never ends.
class DisjointSets:
    def __init__(self, n):
        self.up = [-1] * n

    def find(self, x):
        while self.up[x] >= 0:
            x = self.up[x]
        return x

    def union(self, a, b):
        if a == b:
            return
        a, b = self.find(a), self.find(b)
        self.up[a] += self.up[b]
        self.up[b] = a
