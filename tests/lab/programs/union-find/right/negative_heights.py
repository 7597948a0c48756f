from array import array


class DisjointSets:
    def __init__(self, n):
        self.s = array("i", [-1] * n)

    def find(self, x):
        while self.s[x] >= 0:
            x = self.s[x]
        return x

    def union(self, a, b):
        root1 = self.find(a)
        root2 = self.find(b)
        if root1 == root2:
            return
        if self.s[root2] < self.s[root1]:
            self.s[root1] = root2
        else:
            if self.s[root1] == self.s[root2]:
                self.s[root1] -= 1
            self.s[root2] = root1
