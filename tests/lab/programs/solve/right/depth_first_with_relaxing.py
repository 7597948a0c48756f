def solve_maze(neighbors, start, end):
    best = {}

    def visit(cell, path):
        if cell in best and len(best[cell]) <= len(path):
            return
        best[cell] = path
        for other in neighbors(cell):
            visit(other, (*path, other))

    visit(start, (start,))
    return best.get(end)
