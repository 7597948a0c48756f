# label[a] is overwritten inside the loop that compares with it.
class DisjointSets:
    def __init__(self, n):
        self.label = list(range(n))

    def find(self, x):
        return self.label[x]

    def union(self, a, b):
        for i, label in enumerate(self.label):
            if label == self.label[a]:
                self.label[i] = self.label[b]
