def one_apart(a, b):
    return len(a) == len(b) and sum(x != y for x, y in zip(a, b, strict=True)) == 1


def find_ladder(words, start, end):
    ladders, seen = [[start]], {start}
    for ladder in ladders:
        if ladder[-1] == end:
            return ladder
        for word in words:
            if word not in seen and one_apart(ladder[-1], word):
                seen.add(word)
                ladders.append(ladder + [word])  # noqa: RUF005
    return None
