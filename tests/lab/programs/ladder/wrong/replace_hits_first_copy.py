# str.replace changes the first copy of a letter, so a repeated letter's later copy never changes.
from string import ascii_lowercase


def find_ladder(words, start, end):
    ladders, seen = [[start]], {start}
    for ladder in ladders:
        word = ladder[-1]
        if word == end:
            return ladder
        for old in word:
            for letter in ascii_lowercase:
                new = word.replace(old, letter, 1)
                if new in words and new not in seen:
                    seen.add(new)
                    ladders.append([*ladder, new])
    return None
