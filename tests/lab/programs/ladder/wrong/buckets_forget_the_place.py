# A bucket's key drops a letter without marking where, so "ab" and "bc" count as neighbours.
from collections import defaultdict


def keys(word):
    return [word[:i] + word[i + 1 :] for i in range(len(word))]


def find_ladder(words, start, end):
    buckets = defaultdict(list)
    for word in sorted(words):
        for key in keys(word):
            buckets[key].append(word)
    ladders, seen = [[start]], {start}
    for ladder in ladders:
        if ladder[-1] == end:
            return ladder
        for key in keys(ladder[-1]):
            for new in buckets[key]:
                if new not in seen:
                    seen.add(new)
                    ladders.append([*ladder, new])
    return None
