# The two searches take turns word by word, not level by level, and stop at the first meeting.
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
    ahead, behind = {start: None}, {end: None}
    sides = [([start], ahead, behind), ([end], behind, ahead)]
    while sides[0][0] and sides[1][0]:
        for queue, mine, theirs in sides:
            word = queue.pop(0)
            for new in near(word, words):
                if new not in mine:
                    mine[new] = word
                    queue.append(new)
                    if new in theirs:
                        return trail(ahead, new) + trail(behind, new)[-2::-1]
    return None
