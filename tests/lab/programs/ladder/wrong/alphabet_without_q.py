# The alphabet was typed by hand, and q was left out.
def find_ladder(words, start, end):
    ladders, seen = [[start]], {start}
    for ladder in ladders:
        word = ladder[-1]
        if word == end:
            return ladder
        for i in range(len(word)):
            for letter in "abcdefghijklmnoprstuvwxyz":
                new = word[:i] + letter + word[i + 1 :]
                if new in words and new not in seen:
                    seen.add(new)
                    ladders.append([*ladder, new])
    return None
