"""Word ladders.

>>> find_ladder({"cat", "cot", "dot"}, "cat", "dot")
['cat', 'cot', 'dot']
"""

import random
from string import ascii_lowercase


def near(word, words):
    for i in range(len(word)):
        for letter in ascii_lowercase:
            new = word[:i] + letter + word[i + 1 :]
            if new != word and new in words:
                yield new


def find_ladder(words, start, end):
    steps, order = {end: 0}, [end]
    for word in order:
        for new in near(word, words):
            if new not in steps:
                steps[new] = steps[word] + 1
                order.append(new)
    print(len(steps), "words can reach", end)
    if start not in steps:
        return None
    ladder = [start]
    for left in reversed(range(steps[start])):
        ladder.append(random.choice([w for w in near(ladder[-1], words) if steps[w] == left]))
    return ladder


if __name__ == "__main__":
    import doctest

    doctest.testmod()
