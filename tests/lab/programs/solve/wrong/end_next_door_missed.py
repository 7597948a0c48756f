# The start's own neighbours are queued without being compared with the end.
def solve_maze(neighbors, start, end):
    paths = [[start, cell] for cell in neighbors(start)]
    seen = {start, *neighbors(start)}
    for path in paths:
        for cell in neighbors(path[-1]):
            if cell not in seen:
                if cell == end:
                    return [*path, cell]
                seen.add(cell)
                paths.append([*path, cell])
    return None
