class DisjointSets:
    def __init__(self, n):
        self.members = [[x] for x in range(n)]

    def find(self, x):
        return self.members[x]

    def union(self, a, b):
        keep, lose = self.members[a], self.members[b]
        if keep is lose:
            return
        keep.extend(lose)
        for x in lose:
            self.members[x] = keep
