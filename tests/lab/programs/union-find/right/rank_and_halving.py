class DisjointSets:
    def __init__(self, n):
        self.parent = list(range(n))
        self.rank = [0] * n

    def find(self, x):
        while x != self.parent[x]:
            self.parent[x] = self.parent[self.parent[x]]
            x = self.parent[x]
        return x

    def union(self, a, b):
        low, high = sorted((self.find(a), self.find(b)), key=self.rank.__getitem__)
        if low != high:
            self.parent[low] = high
            self.rank[high] = max(self.rank[high], self.rank[low] + 1)
