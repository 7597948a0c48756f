# The range of letters stops before z.
def find_ladder(words, start, end):
    ladders, seen = [[start]], {start}
    for ladder in ladders:
        word = ladder[-1]
        if word == end:
            return ladder
        for i in range(len(word)):
            for code in range(ord("a"), ord("z")):
                new = word[:i] + chr(code) + word[i + 1 :]
                if new in words and new not in seen:
                    seen.add(new)
                    ladders.append([*ladder, new])
    return None
