from itertools import count


def solve_maze(neighbors, start, end):
    def search(cell, left, tried):
        if cell == end:
            return [cell]
        if tried.get(cell, -1) >= left:
            return None
        tried[cell] = left
        for other in neighbors(cell):
            if rest := search(other, left - 1, tried):
                return [cell, *rest]
        return None

    reached = 0
    for limit in count():
        tried = {}
        path = search(start, limit, tried)
        if path or len(tried) == reached:
            break
        reached = len(tried)
    return path
