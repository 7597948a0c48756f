# The search gives up after 50 steps.
def solve_maze(neighbors, start, end):
    best, level = {start: [start]}, [start]
    for _ in range(50):
        fresh = []
        for cell in level:
            for other in neighbors(cell):
                if other not in best:
                    best[other] = [*best[cell], other]
                    fresh.append(other)
        level = fresh
    return best.get(end)
