# Only cells numbered between the start and the end are tried.
def solve_maze(neighbors, start, end):
    paths, seen = [[start]], {start}
    for path in paths:
        if path[-1] == end:
            return path
        for cell in neighbors(path[-1]):
            if cell not in seen and min(start, end) <= cell <= max(start, end):
                seen.add(cell)
                paths.append([*path, cell])
    return None
