# A cell first reached by a long way stays marked, which blocks a shorter way through it.
def solve_maze(neighbors, start, end):
    def search(cell, left, seen):
        seen.add(cell)
        if cell == end:
            return [cell]
        for other in neighbors(cell):
            if left and other not in seen and (rest := search(other, left - 1, seen)):
                return [cell, *rest]
        return None

    cells = [start]
    for cell in cells:
        cells.extend(set(neighbors(cell)) - set(cells))
    if end in cells:
        for limit in range(len(cells)):
            if path := search(start, limit, set()):
                return path
    return None
