# find remembers its answers, and union forgets only those of a and b.
class DisjointSets:
    def __init__(self, n):
        self.parent = list(range(n))
        self.known = {}

    def find(self, x):
        if x not in self.known:
            root = x
            while self.parent[root] != root:
                root = self.parent[root]
            self.known[x] = root
        return self.known[x]

    def union(self, a, b):
        self.parent[self.find(a)] = self.find(b)
        self.known.pop(a, None)
        self.known.pop(b, None)
