# Letters are compared only as far as the shorter word goes, so words of other lengths get in.
from operator import ne


def find_ladder(words, start, end):
    ladders, seen = [[start]], {start}
    for ladder in ladders:
        if ladder[-1] == end:
            return ladder
        for word in sorted(words - seen):
            if sum(map(ne, word, ladder[-1])) == 1:
                seen.add(word)
                ladders.append([*ladder, word])
    return None
