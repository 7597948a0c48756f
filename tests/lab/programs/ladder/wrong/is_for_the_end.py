# The end is recognised with `is`, and a word built from pieces is another object.
from string import ascii_lowercase


def near(word, words):
    for i in range(len(word)):
        for letter in ascii_lowercase:
            new = word[:i] + letter + word[i + 1 :]
            if new != word and new in words:
                yield new


def find_ladder(words, start, end):
    ladders, seen = [[start]], {start}
    for ladder in ladders:
        if ladder[-1] is end:
            return ladder
        for new in near(ladder[-1], words):
            if new not in seen:
                seen.add(new)
                ladders.append([*ladder, new])
    return None
