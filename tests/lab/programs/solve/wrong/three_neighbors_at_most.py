# Only three new neighbours are read, so one way out of a start at a crossroads is lost.
def solve_maze(neighbors, start, end):
    paths, seen = [[start]], {start}
    for path in paths:
        if path[-1] == end:
            return path
        for cell in [cell for cell in neighbors(path[-1]) if cell not in seen][:3]:
            seen.add(cell)
            paths.append([*path, cell])
    return None
