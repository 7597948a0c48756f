# Joining a group to itself deletes it.
class DisjointSets:
    def __init__(self, n):
        self.groups = {x: {x} for x in range(n)}

    def find(self, x):
        return next((name for name, group in self.groups.items() if x in group), -1)

    def union(self, a, b):
        a, b = self.find(a), self.find(b)
        self.groups[a] |= self.groups[b]
        del self.groups[b]
