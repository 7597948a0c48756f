"""A queue in which the lowest score goes first."""

from collections.abc import Hashable
from heapq import heappop, heappush
from itertools import count
from typing import Generic, TypeVar

Item = TypeVar("Item", bound=Hashable)


class PriorityQueue(Generic[Item]):
    """Of items with equal scores, the newest goes first."""

    def __init__(self) -> None:
        self._heap: list[tuple[int, int, Item]] = []  # score, ticket and item
        self._tickets: dict[Item, int] = {}  # the latest ticket of each item that is waiting
        self._countdown = count(0, -1)

    def __len__(self) -> int:
        return len(self._tickets)

    def put(self, item: Item, score: int) -> None:
        """Add an item, or change the score of one that is waiting."""
        self._tickets[item] = ticket = next(self._countdown)
        heappush(self._heap, (score, ticket, item))

    def take(self) -> Item:
        """Remove the item with the lowest score."""
        while True:
            _, ticket, item = heappop(self._heap)
            if self._tickets.get(item) == ticket:  # If not, it has had another score since.
                del self._tickets[item]
                return item
