# The guess counts each wrong letter twice, so it can be more than the true distance.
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
    heap, done = [(0, [start])], set()
    while heap:
        _, ladder = heapq.heappop(heap)
        if ladder[-1] == end:
            return ladder
        if ladder[-1] not in done:
            done.add(ladder[-1])
            for new in near(ladder[-1], words):
                heapq.heappush(heap, (len(ladder) + 2 * sum(map(ne, new, end)), [*ladder, new]))
    return None
