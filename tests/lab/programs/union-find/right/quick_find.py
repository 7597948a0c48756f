class DisjointSets:
    def __init__(self, n):
        self.label = list(range(n))

    def find(self, x):
        return self.label[x]

    def union(self, a, b):
        old, new = self.label[a], self.label[b]
        for i in range(len(self.label)):
            if self.label[i] == old:
                self.label[i] = new
