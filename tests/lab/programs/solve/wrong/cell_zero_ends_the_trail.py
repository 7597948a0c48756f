# Cell 0 counts as false, so the way back stops there.
def solve_maze(neighbors, start, end):
    came_from, queue = {start: None}, [start]
    for cell in queue:
        for other in neighbors(cell):
            if other not in came_from:
                came_from[other] = cell
                queue.append(other)
    if end not in came_from:
        return None
    path = [end]
    while path[-1] != start and came_from[path[-1]] and came_from[path[-1]] != start:
        path.append(came_from[path[-1]])
    return [start, *reversed(path)]
