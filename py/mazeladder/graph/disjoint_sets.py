"""Union-find: which things are joined to which."""


class DisjointSets:
    """The numbers below `size`, split into sets. Each set is a tree, named by its root.

    With union by rank and path compression, an operation takes almost constant time.
    """

    def __init__(self, size: int) -> None:
        self.parent = list(range(size))  # Following parents ends at a root, which is its own.
        self.rank = bytearray(size)  # No tree is taller than the rank of its root.
        self.count = size  # There are always this many sets.

    def connected(self, a: int, b: int) -> bool:
        """Are a and b in the same set?"""
        return self.find(a) == self.find(b)

    def union(self, a: int, b: int) -> bool:
        """Join the sets of a and b. Were they apart?"""
        root_a = self.find(a)
        root_b = self.find(b)
        if root_a == root_b:
            return False
        rank_a, rank_b = self.rank[root_a], self.rank[root_b]
        if rank_a < rank_b:
            # The taller tree stays on top.
            root_a, root_b = root_b, root_a
        elif rank_a == rank_b:
            self.rank[root_a] = rank_a + 1
        self.parent[root_b] = root_a
        self.count -= 1
        return True

    def find(self, item: int) -> int:
        """Reach the root, then shorten the path to it."""
        parent = self.parent
        root = parent[item]
        if parent[root] == root:
            return root  # The path is as short as can be.
        while parent[root] != root:
            root = parent[root]
        self.shorten_path(item, root)  # For next time.
        return root

    def shorten_path(self, item: int, root: int) -> None:
        """Point all on the way straight at the root."""
        parent = self.parent
        while parent[item] != root:
            above = parent[item]
            parent[item] = root
            item = above

    def sets(self) -> list[list[int]]:
        """The members of each set, all in rising order."""
        by_root: dict[int, list[int]] = {}
        for item in range(len(self.parent)):
            by_root.setdefault(self.find(item), []).append(item)
        return list(by_root.values())
