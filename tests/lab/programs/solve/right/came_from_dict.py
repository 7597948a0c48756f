from collections import deque


def trail(came_from, last):
    path = []
    while last is not None:
        path.append(last)
        last = came_from[last]
    return path[::-1]


def solve_maze(neighbors, start, end):
    queue = deque([start])
    came_from = {start: None}
    while queue:
        cell = queue.popleft()
        for other in neighbors(cell):
            if other in came_from:
                continue
            came_from[other] = cell
            if other == end:
                return trail(came_from, end)
            queue.append(other)
    return None
