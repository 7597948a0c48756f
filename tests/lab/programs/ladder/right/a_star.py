import heapq
from string import ascii_lowercase


def near(word, words):
    for i in range(len(word)):
        for letter in ascii_lowercase:
            new = word[:i] + letter + word[i + 1 :]
            if new != word and new in words:
                yield new


def trail(came_from, last):
    path = []
    while last is not None:
        path.append(last)
        last = came_from[last]
    return path[::-1]


def find_ladder(words, start, end):
    cost, came_from, heap = {start: 0}, {start: None}, [(0, start)]
    while heap:
        _, word = heapq.heappop(heap)
        if word == end:
            return trail(came_from, end)
        for new in near(word, words):
            if new not in cost or cost[word] + 1 < cost[new]:
                cost[new] = cost[word] + 1
                came_from[new] = word
                guess = sum(a != b for a, b in zip(new, end, strict=True))
                heapq.heappush(heap, (cost[new] + guess, new))
    return None
