"""Union-find without its two improvements, to show what each is worth.

With only one of them an operation takes about log(size) steps, and with neither up to `size`.
"""

from mazeladder.graph.disjoint_sets import DisjointSets


class WithoutRank(DisjointSets):
    def union(self, a: int, b: int) -> bool:
        """Join the sets of a and b. Were they apart?"""
        root_a = self.find(a)
        root_b = self.find(b)
        if root_a == root_b:
            return False
        self.parent[root_b] = root_a  # However tall it is.
        self.count -= 1
        return True


class WithoutCompression(DisjointSets):
    def find(self, item: int) -> int:
        """Reach the root, and leave the path as it is."""
        parent = self.parent
        while parent[item] != item:
            item = parent[item]
        return item


class WithNeither(WithoutRank, WithoutCompression):
    pass


def sets_with(rank: bool, compression: bool) -> type[DisjointSets]:
    if rank:
        return DisjointSets if compression else WithoutCompression
    return WithoutRank if compression else WithNeither
