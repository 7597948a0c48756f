from string import ascii_lowercase


def near(word, words):
    for i in range(len(word)):
        for letter in ascii_lowercase:
            new = word[:i] + letter + word[i + 1 :]
            if new != word and new in words:
                yield new


def find_ladder(words, start, end):
    front, back = {start: [start]}, {end: [end]}
    unseen = words - {start, end}
    while front:
        fresh = {}
        for word, path in front.items():
            for new in near(word, words):
                if new in back:
                    ladder = path + back[new][::-1]
                    return ladder if ladder[0] == start else ladder[::-1]
                if new in unseen:
                    unseen.remove(new)
                    fresh[new] = [*path, new]
        front, back = back, fresh
    return None
