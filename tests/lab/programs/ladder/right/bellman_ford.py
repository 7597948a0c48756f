from itertools import combinations
from operator import ne


def find_ladder(words, start, end):
    same_length = [word for word in words if len(word) == len(start)]
    links = [(a, b) for a, b in combinations(same_length, 2) if sum(map(ne, a, b)) == 1]
    links += [(b, a) for a, b in links]
    best = {start: [start]}
    for _ in same_length:
        before = dict(best)
        for a, b in links:
            if a in best and (b not in best or len(best[b]) > len(best[a]) + 1):
                best[b] = [*best[a], b]
        if best == before:
            break
    return best.get(end)
