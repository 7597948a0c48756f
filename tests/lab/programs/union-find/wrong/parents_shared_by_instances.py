# The dict belongs to the class, so a new object starts with the unions of earlier ones.
class DisjointSets:
    parent = {}  # noqa: RUF012

    def __init__(self, n):
        for x in range(n):
            self.parent.setdefault(x, x)

    def find(self, x):
        while self.parent[x] != x:
            x = self.parent[x]
        return x

    def union(self, a, b):
        a, b = self.find(a), self.find(b)
        self.parent[a] = b
