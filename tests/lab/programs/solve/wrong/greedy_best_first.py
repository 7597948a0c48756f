# The cell whose number is nearest the end's goes first, whatever the length so far.
import heapq


def solve_maze(neighbors, start, end):
    heap, seen = [(0, [start])], {start}
    while heap:
        _, path = heapq.heappop(heap)
        if path[-1] == end:
            return path
        for cell in neighbors(path[-1]):
            if cell not in seen:
                seen.add(cell)
                heapq.heappush(heap, (abs(cell - end), [*path, cell]))
    return None
