# Ladders of more than 12 words are given up.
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
        if ladder[-1] == end:
            return ladder
        for new in near(ladder[-1], words):
            if new not in seen and len(ladder) < 12:
                seen.add(new)
                ladders.append([*ladder, new])
    return None
