# find compresses the path but answers with the old grandparent, so a first call can be wrong.
class DisjointSets:
    def __init__(self, n):
        self.parent = list(range(n))

    def root(self, x):
        while self.parent[x] != x:
            x = self.parent[x]
        return x

    def find(self, x):
        above = self.parent[x]
        self.parent[x] = self.root(x)
        return self.parent[above]

    def union(self, a, b):
        self.parent[self.root(a)] = self.root(b)
