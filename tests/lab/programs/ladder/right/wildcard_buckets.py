from collections import defaultdict, deque


def patterns(word):
    return [word[:i] + "*" + word[i + 1 :] for i in range(len(word))]


def trail(came_from, last):
    path = []
    while last is not None:
        path.append(last)
        last = came_from[last]
    return path[::-1]


def find_ladder(words, start, end):
    buckets = defaultdict(list)
    for word in words:
        for pattern in patterns(word):
            buckets[pattern].append(word)
    queue, came_from = deque([start]), {start: None}
    while queue:
        word = queue.popleft()
        if word == end:
            return trail(came_from, word)
        for pattern in patterns(word):
            for other in buckets.pop(pattern, []):
                if other not in came_from:
                    came_from[other] = word
                    queue.append(other)
    return None
