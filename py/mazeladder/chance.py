"""Random choices that a seed repeats for ever, on every machine."""

from array import array
from collections.abc import Iterator, Sequence
from math import floor
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


class Chance:
    """Python promises to keep only `Random.random` the same, so all else is built on it."""

    def __init__(self, seed: str) -> None:
        self.fraction = Random(seed).random

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1."""
        return floor(self.fraction() * limit)

    def heads(self) -> bool:
        """The toss of a coin."""
        return self.fraction() >= 0.5

    def choice(self, items: Sequence[Item]) -> Item:
        """One of the items."""
        return items[floor(self.fraction() * len(items))]

    def shuffled(self, count: int) -> Iterator[int]:
        """The numbers below `count` in random order: Fisher and Yates's shuffle, one at a time."""
        fraction, left = self.fraction, float(count)  # Python is quickest with two of a kind.
        hat = array("I", range(count))  # It also writes "I" faster than "i".
        for last in reversed(hat):
            drawn = floor(fraction() * left)
            yield hat[drawn]
            hat[drawn] = last  # That fills the gap.
            left -= 1.0
