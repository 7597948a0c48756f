import logging
from dataclasses import dataclass, field
from queue import PriorityQueue

log = logging.getLogger("ladder")


@dataclass(order=True)
class Entry:
    steps: int
    ladder: list = field(compare=False)


class Solver:
    def __init__(self, words):
        self.words = words

    def moves(self, word):
        for i in range(len(word)):
            for code in range(ord("a"), ord("z") + 1):
                yield word[:i] + chr(code) + word[i + 1 :]

    def solve(self, start, end):
        queue, seen = PriorityQueue(), {start}
        queue.put(Entry(0, [start]))
        while queue.qsize():
            entry = queue.get()
            log.debug("trying %s", entry)
            if entry.ladder[-1] == end:
                return entry.ladder
            for word in self.words.intersection(self.moves(entry.ladder[-1])) - seen:
                seen.add(word)
                queue.put(Entry(entry.steps + 1, [*entry.ladder, word]))
        return None


def find_ladder(words, start, end):
    return Solver(words).solve(start, end)
