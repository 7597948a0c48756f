from itertools import product


def solve_maze(neighbors, start, end):
    cells = [start]
    for cell in cells:
        cells.extend(set(neighbors(cell)) - set(cells))
    if end not in cells:
        return None
    far = {a: dict.fromkeys(cells, len(cells)) for a in cells}
    for a in cells:
        far[a][a] = 0
        for b in neighbors(a):
            far[a][b] = 1
    for via, a, b in product(cells, repeat=3):
        far[a][b] = min(far[a][b], far[a][via] + far[via][b])
    path = [start]
    while path[-1] != end:
        path.append(min(neighbors(path[-1]), key=far[end].get))
    return path
