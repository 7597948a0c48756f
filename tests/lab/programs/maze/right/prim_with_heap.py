import heapq
from collections import defaultdict


def build_maze(rows, cols, walls):
    edges = defaultdict(list)
    for weight, (a, b) in enumerate(walls):
        edges[a].append((weight, a, b))
        edges[b].append((weight, b, a))
    inside, heap, removed = {0}, sorted(edges[0]), []
    while heap:
        _, old, new = heapq.heappop(heap)
        if new not in inside:
            inside.add(new)
            removed.append([old, new])
            for edge in edges[new]:
                heapq.heappush(heap, edge)
    return removed
