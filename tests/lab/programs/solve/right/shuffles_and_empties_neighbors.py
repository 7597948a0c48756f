import random
from collections import deque


def solve_maze(neighbors, start, end):
    towards = {end: end}
    queue = [end]
    while len(queue) > 0:
        cell = queue.pop(0)
        choices = neighbors(cell)
        random.shuffle(choices)
        while choices:
            other = choices.pop()
            if other not in towards:
                towards[other] = cell
                queue.append(other)
    path = deque([start])
    try:
        while path[-1] != end:
            path.append(towards[path[-1]])
    except KeyError:
        return None
    return path
