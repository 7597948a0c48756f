# Only the first five letters are ever changed.
from string import ascii_lowercase


def find_ladder(words, start, end):
    ladders, seen = [[start]], {start}
    for ladder in ladders:
        word = ladder[-1]
        if word == end:
            return ladder
        for i in range(min(len(word), 5)):
            for letter in ascii_lowercase:
                new = word[:i] + letter + word[i + 1 :]
                if new in words and new not in seen:
                    seen.add(new)
                    ladders.append([*ladder, new])
    return None
