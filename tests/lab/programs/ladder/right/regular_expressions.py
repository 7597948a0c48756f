import re


def find_ladder(words, start, end):
    text = " ".join(sorted(words))
    ladders = {end: [end]}
    todo = [end]
    while todo and start not in ladders:
        word = todo.pop(0)
        for i in range(len(word)):
            for other in re.findall(rf"\b{word[:i]}[a-z]{word[i + 1 :]}\b", text):
                if other not in ladders:
                    ladders[other] = [other, *ladders[word]]
                    todo.append(other)
    return ladders.get(start)
