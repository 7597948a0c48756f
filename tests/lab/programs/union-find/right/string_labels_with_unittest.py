import unittest


class DisjointSets:
    __slots__ = ("made", "names")

    def __init__(self, n):
        self.names = [f"set {x}" for x in range(n)]
        self.made = n

    def find(self, x):
        return self.names[x]

    def union(self, a, b):
        old = {self.find(a), self.find(b)}
        self.names = [f"set {self.made}" if name in old else name for name in self.names]
        self.made += 1


class TestSets(unittest.TestCase):
    def test_union(self):
        sets = DisjointSets(3)
        sets.union(0, 2)
        self.assertEqual(sets.find(0), sets.find(2))


if __name__ == "__main__":
    unittest.main()
