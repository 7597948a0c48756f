# Words are marked when they leave the queue, so a queued word's parent can be overwritten.
from collections import deque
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
    queue, came_from, done = deque([start]), {start: None}, set()
    while queue:
        word = queue.popleft()
        if word == end:
            return trail(came_from, end)
        if word not in done:
            done.add(word)
            for new in near(word, words - done):
                came_from[new] = word
                queue.append(new)
    return None
