# The word most like the end goes first, whatever the length so far.
import heapq
from operator import ne
from string import ascii_lowercase


def near(word, words):
    for i in range(len(word)):
        for letter in ascii_lowercase:
            new = word[:i] + letter + word[i + 1 :]
            if new != word and new in words:
                yield new


def find_ladder(words, start, end):
    heap, seen = [(0, 0, [start])], {start}
    while heap:
        *_, ladder = heapq.heappop(heap)
        if ladder[-1] == end:
            return ladder
        for new in near(ladder[-1], words):
            if new not in seen:
                seen.add(new)
                heapq.heappush(heap, (sum(map(ne, new, end)), len(ladder), [*ladder, new]))
    return None
