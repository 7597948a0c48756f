class DisjointSets:
    def __init__(self, n):
        self.parent = {}

    def find(self, x):
        passed = []
        while x in self.parent:
            passed.append(x)
            x = self.parent[x]
        for other in passed:
            self.parent[other] = x
        return x

    def union(self, a, b):
        a = self.find(a)
        b = self.find(b)
        if a != b:
            self.parent[a] = b
