from dataclasses import dataclass


@dataclass(eq=False)
class Node:
    above: "Node | None" = None
    size: int = 1


class DisjointSets:
    def __init__(self, n):
        self.nodes = [Node() for _ in range(n)]

    def find(self, x):
        node = self.nodes[x]
        while node.above is not None:
            node = node.above
        return node

    def union(self, a, b):
        big, small = self.find(a), self.find(b)
        if big is not small:
            if big.size < small.size:
                big, small = small, big
            small.above = big
            big.size += small.size
