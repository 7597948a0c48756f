# The height is changed at the old root after it was linked, which corrupts its parent.
class DisjointSets:
    def __init__(self, n):
        self.up = [-1] * n

    def find(self, x):
        return x if self.up[x] < 0 else self.find(self.up[x])

    def union(self, a, b):
        a, b = self.find(a), self.find(b)
        if a != b:
            tie = self.up[a] == self.up[b]
            if self.up[a] > self.up[b]:
                a, b = b, a
            self.up[b] = a
            if tie:
                self.up[b] -= 1
