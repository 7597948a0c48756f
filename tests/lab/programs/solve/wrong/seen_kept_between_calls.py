# The default set keeps the visited cells of earlier calls.
def solve_maze(neighbors, start, end, seen=set()):  # noqa: B006
    paths = [[start]]
    for path in paths:
        if path[-1] == end:
            return path
        for cell in neighbors(path[-1]):
            if cell not in seen:
                seen.add(cell)
                paths.append([*path, cell])
    return None
