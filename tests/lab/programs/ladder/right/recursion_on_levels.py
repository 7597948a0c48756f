from string import ascii_lowercase


def near(word, words):
    for i in range(len(word)):
        for letter in ascii_lowercase:
            new = word[:i] + letter + word[i + 1 :]
            if new != word and new in words:
                yield new


def climb(level, unseen, end):
    if end in level:
        return [end]
    came_from = {new: word for word in level for new in near(word, unseen)}
    if not came_from:
        return None
    rest = climb(set(came_from), unseen - set(came_from), end)
    return rest and [came_from[rest[0]], *rest]


def find_ladder(words, start, end):
    return climb({start}, words - {start}, end)
