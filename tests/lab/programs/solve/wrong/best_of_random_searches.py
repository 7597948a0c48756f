# The best of 20 random searches is not always a shortest path.
import random


def solve_maze(neighbors, start, end):
    found = []
    for _ in range(20):
        paths, seen = [[start]], {start}
        while paths:
            path = paths.pop(random.randrange(len(paths)))
            if path[-1] == end:
                found.append(path)
                break
            for cell in set(neighbors(path[-1])) - seen:
                seen.add(cell)
                paths.append([*path, cell])
    return min(found, key=len, default=None)
