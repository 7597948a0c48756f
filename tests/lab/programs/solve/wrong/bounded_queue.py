# The queue holds only 12 paths, and silently drops the oldest.
from collections import deque


def solve_maze(neighbors, start, end):
    queue, seen = deque([[start]], maxlen=12), {start}
    while queue:
        path = queue.popleft()
        if path[-1] == end:
            return path
        for cell in neighbors(path[-1]):
            if cell not in seen:
                seen.add(cell)
                queue.append([*path, cell])
    return None
