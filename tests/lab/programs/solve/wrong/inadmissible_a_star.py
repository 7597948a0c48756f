# The guess, half the difference of cell numbers, can be more than the true distance.
import heapq


def solve_maze(neighbors, start, end):
    heap, done = [(0, [start])], set()
    while heap:
        _, path = heapq.heappop(heap)
        if path[-1] == end:
            return path
        if path[-1] not in done:
            done.add(path[-1])
            for cell in neighbors(path[-1]):
                heapq.heappush(heap, (len(path) + abs(cell - end) // 2, [*path, cell]))
    return None
