# The end is recognised with `is`, and the equal word in the set is another object.
def find_ladder(words, start, end):
    ladders, left = [[start]], words - {start}
    for ladder in ladders:
        if ladder[-1] is end:
            return ladder
        for word in sorted(left):
            if len(word) == len(end) and sum(map(str.__ne__, word, ladder[-1])) == 1:
                left.remove(word)
                ladders.append([*ladder, word])
    return None
