"""Union-find and breadth-first search, for a user's own graphs."""

from collections.abc import Callable, Iterable
from operator import index
from typing import SupportsIndex

from mazeladder.errors import InputError
from mazeladder.graph import disjoint_sets
from mazeladder.graph.search import Node, breadth_first
from mazeladder.jobs import finish
from mazeladder.messages import tr


class DisjointSets:
    """The numbers from 0 to `size` - 1, each at first in a set of its own."""

    def __init__(self, size: SupportsIndex) -> None:
        if not isinstance(size, SupportsIndex) or index(size) < 0:
            raise InputError(tr("The size must be a whole number, not {text}.", text=repr(size)))
        self._size = index(size)
        self._sets = disjoint_sets.DisjointSets(self._size)

    @property
    def count(self) -> int:
        """How many sets there are."""
        return self._sets.count

    def union(self, a: SupportsIndex, b: SupportsIndex) -> bool:
        """Joins the sets of a and b. True if they were apart."""
        return self._sets.union(self._item(a), self._item(b))

    def connected(self, a: SupportsIndex, b: SupportsIndex) -> bool:
        """Whether a and b are in the same set."""
        return self._sets.connected(self._item(a), self._item(b))

    def find(self, item: SupportsIndex) -> int:
        """The member that names the item's set, until the next union."""
        return self._sets.find(self._item(item))

    def sets(self) -> list[list[int]]:
        """The members of each set, all in rising order."""
        return self._sets.sets()

    def __repr__(self) -> str:
        return f"<DisjointSets size={self._size} count={self.count}>"

    def _item(self, item: SupportsIndex) -> int:
        """A list would take -1 for its last item, and say nothing."""
        if isinstance(item, int | SupportsIndex) and 0 <= (number := index(item)) < self._size:
            return number
        raise InputError(
            tr(
                "There is no item {text}. The items are the whole numbers from 0 that are below "
                "{size}.",
                text=repr(item),
                size=self._size,
            )
        )


def shortest_path(
    start: Node, goal: Node, neighbors: Callable[[Node], Iterable[Node]]
) -> list[Node] | None:
    """The nodes of a path with the fewest steps, with both its ends, or None if there is none.

    A node is anything hashable. `neighbors` gives those that are one step on from a node.
    """
    return finish(breadth_first(start, goal, neighbors))
