class DisjointSets:
    def __init__(self, n):
        self.groups = {frozenset([x]) for x in range(n)}

    def find(self, x):
        return next(group for group in self.groups if x in group)

    def union(self, a, b):
        first, second = self.find(a), self.find(b)
        self.groups -= {first, second}
        self.groups.add(first | second)
