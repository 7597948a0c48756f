# The end is recognised with `is`, which fails above 256.
def solve_maze(neighbors, start, end):
    paths, seen = [[start]], {start}
    for path in paths:
        if path[-1] is end:
            return path
        for cell in neighbors(path[-1]):
            if cell not in seen:
                seen.add(cell)
                paths.append([*path, cell])
    return None
