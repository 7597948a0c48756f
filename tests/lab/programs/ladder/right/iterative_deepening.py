from string import ascii_lowercase


def near(word, words):
    for i in range(len(word)):
        for letter in ascii_lowercase:
            new = word[:i] + letter + word[i + 1 :]
            if new != word and new in words:
                yield new


def find_ladder(words, start, end):
    def search(ladder, left):
        if ladder[-1] == end:
            return ladder
        if left > 0:
            for word in near(ladder[-1], words):
                if word not in ladder and (found := search([*ladder, word], left - 1)):
                    return found
        return None

    for limit in range(1, len(words)):
        if found := search([start], limit):
            return found
    return None
