# Labels are kept in a bytearray, which cannot hold numbers above 255.
class DisjointSets:
    def __init__(self, n):
        self.label = bytearray(range(n))

    def find(self, x):
        return self.label[x]

    def union(self, a, b):
        self.label = self.label.replace(bytes([self.label[a]]), bytes([self.label[b]]))
