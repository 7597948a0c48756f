from collections import deque


def find_ladder(words, start, end):
    letters = set("".join(words))
    words.discard(start)
    queue = deque([[start]])
    while queue:
        ladder = queue.pop()
        for i in range(len(start)):
            for letter in letters:
                spelling = list(ladder[-1])
                spelling[i] = letter
                new = "".join(spelling)
                if new == end:
                    return [*ladder, new]
                if new in words:
                    words.remove(new)
                    queue.appendleft([*ladder, new])
    return None
