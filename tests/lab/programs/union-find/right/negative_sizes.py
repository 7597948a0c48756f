class DisjointSets:
    def __init__(self, n):
        self.up = [-1] * n

    def find(self, x):
        if self.up[x] < 0:
            return x
        self.up[x] = self.find(self.up[x])
        return self.up[x]

    def union(self, a, b):
        a, b = self.find(a), self.find(b)
        if a == b:
            return False
        if self.up[a] > self.up[b]:
            a, b = b, a
        self.up[a] += self.up[b]
        self.up[b] = a
        return True
