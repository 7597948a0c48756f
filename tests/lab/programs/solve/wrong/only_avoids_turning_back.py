# Only the cell just left is avoided, so it circles for ever when there is a loop and no way.
from collections import deque


def solve_maze(neighbors, start, end):
    queue = deque([(start, None)])
    while queue:
        node = queue.popleft()
        cell, before = node
        if cell == end:
            path = []
            while node:
                cell, node = node
                path.append(cell)
            return path[::-1]
        for other in neighbors(cell):
            if before is None or other != before[0]:
                queue.append((other, node))
    return None
