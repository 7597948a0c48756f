import random


class DisjointSets:
    def __init__(self, n):
        self.parent = list(range(n))

    def find(self, x):
        while self.parent[x] != x:
            self.parent[x], x = self.parent[self.parent[x]], self.parent[x]
        return x

    def union(self, a, b):
        if random.random() < 0.5:
            a, b = b, a
        print(f"joining {a} to {b}")
        self.parent[self.find(a)] = self.find(b)
