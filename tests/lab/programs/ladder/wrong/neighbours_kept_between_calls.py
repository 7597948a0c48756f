# A word's neighbours are remembered from earlier calls, which had other words.
from string import ascii_lowercase

known = {}


def near(word, words):
    for i in range(len(word)):
        for letter in ascii_lowercase:
            new = word[:i] + letter + word[i + 1 :]
            if new != word and new in words:
                yield new


def find_ladder(words, start, end):
    ladders, seen = [[start]], {start}
    for ladder in ladders:
        word = ladder[-1]
        if word == end:
            return ladder
        if word not in known:
            known[word] = list(near(word, words))
        for new in known[word]:
            if new in words and new not in seen:
                seen.add(new)
                ladders.append([*ladder, new])
    return None
