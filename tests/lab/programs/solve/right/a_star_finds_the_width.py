from heapq import heappop, heappush


def solve_maze(neighbors, start, end):
    # A step that is not 1 long goes up or down, and so gives the width away.
    cols = max((abs(cell - end) for cell in neighbors(end)), default=1)

    def guess(cell):
        if cols == 1:
            return 0
        return abs(cell // cols - end // cols) + abs(cell % cols - end % cols)

    heap, done = [(guess(start), (start,))], set()
    while heap:
        _, path = heappop(heap)
        if path[-1] == end:
            return path
        if path[-1] not in done:
            done.add(path[-1])
            for cell in neighbors(path[-1]):
                heappush(heap, (len(path) + guess(cell), (*path, cell)))
    return None
