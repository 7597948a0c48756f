def solve_maze(neighbors, start, end):
    def paths(path):
        if path[-1] == end:
            yield path
            return
        for cell in neighbors(path[-1]):
            if cell not in path:
                yield from paths(path + [cell])  # noqa: RUF005

    return min(paths([start]), key=len, default=None)
