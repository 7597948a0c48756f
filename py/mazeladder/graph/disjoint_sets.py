"""Union-find: which things are joined to which."""


class DisjointSets:
    """The numbers below `size`, split into sets. Each set is a tree, named by its root.

    With union by rank and path compression, an operation takes almost constant time. With only
    one of them it takes about log(size) steps, and with neither up to `size` steps.
    """

    def __init__(self, size: int, by_rank: bool = True, compress: bool = True) -> None:
        self.parent = list(range(size))  # A root is its own parent.
        self.rank = bytearray(size)  # No tree is taller than the rank of its root.
        self.by_rank = by_rank
        self.compress = compress

    def find(self, item: int) -> int:
        """The root of the tree that holds this item."""
        parent = self.parent
        root = parent[item]
        if parent[root] == root:
            return root  # Most finds end here.
        while parent[root] != root:
            root = parent[root]
        while self.compress and parent[item] != root:
            above = parent[item]
            parent[item] = root  # A short cut for next time.
            item = above
        return root

    def union_roots(self, a: int, b: int) -> None:
        """Join the trees of two different roots."""
        if self.by_rank:
            if self.rank[a] < self.rank[b]:
                a, b = b, a  # Keep the taller tree on top.
            elif self.rank[a] == self.rank[b]:
                self.rank[a] += 1
        self.parent[b] = a
