import heapq
import math


def trail(came_from, last):
    path = []
    while last is not None:
        path.append(last)
        last = came_from[last]
    return path[::-1]


def solve_maze(neighbors, start, end):
    cost, came_from, heap = {start: 0}, {start: None}, [(0, start)]
    while heap:
        so_far, cell = heapq.heappop(heap)
        if cell == end:
            return trail(came_from, cell)
        for other in neighbors(cell):
            if so_far + 1 < cost.get(other, math.inf):
                cost[other] = so_far + 1
                came_from[other] = cell
                heapq.heappush(heap, (so_far + 1, other))
    return None
