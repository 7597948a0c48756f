def solve_maze(neighbors, start, end):
    best = {start: [start]}
    changed = True
    while changed:
        changed = False
        for cell in sorted(best):
            for other in neighbors(cell):
                if other not in best or len(best[cell]) + 1 < len(best[other]):
                    best[other] = [*best[cell], other]
                    changed = True
    return best.get(end)
