def trail(came_from, last):
    path = []
    while last is not None:
        path.append(last)
        last = came_from[last]
    return path[::-1]


def solve_maze(neighbors, start, end):
    came_from = [{start: None}, {end: None}]
    levels = [[start], [end]]
    while levels[0] and levels[1]:
        side = 0 if len(levels[0]) <= len(levels[1]) else 1
        fresh = []
        for cell in levels[side]:
            for other in neighbors(cell):
                if other not in came_from[side]:
                    came_from[side][other] = cell
                    fresh.append(other)
                if other in came_from[1 - side]:
                    return trail(came_from[0], other) + trail(came_from[1], other)[-2::-1]
        levels[side] = fresh
    return None
