# Each pattern keeps only two words, and which two depends on the order of the set.
def find_ladder(words, start, end):
    buckets = {}
    for word in words:
        for i in range(len(word)):
            key = word[:i] + "_" + word[i + 1 :]
            buckets[key] = [*buckets.get(key, [])[-1:], word]
    ladders, seen = [[start]], {start}
    for ladder in ladders:
        word = ladder[-1]
        if word == end:
            return ladder
        for i in range(len(word)):
            for new in buckets[word[:i] + "_" + word[i + 1 :]]:
                if new not in seen:
                    seen.add(new)
                    ladders.append([*ladder, new])
    return None
