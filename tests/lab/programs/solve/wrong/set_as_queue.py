# A set stands in for the queue, so cells come out in no useful order.
def trail(came_from, last):
    path = []
    while last is not None:
        path.append(last)
        last = came_from[last]
    return path[::-1]


def solve_maze(neighbors, start, end):
    todo, came_from = {start}, {start: None}
    while todo:
        cell = todo.pop()
        for other in neighbors(cell):
            if other not in came_from:
                came_from[other] = cell
                todo.add(other)
    return trail(came_from, end) if end in came_from else None
