# Unvisited neighbours are listed before the recursion, which may visit them, so loops form.
def build_maze(rows, cols, walls):
    beside = {cell: [] for cell in range(rows * cols)}
    for a, b in walls:
        beside[a].append(b)
        beside[b].append(a)
    seen, removed = set(), []

    def carve(cell):
        seen.add(cell)
        for other in [other for other in beside[cell] if other not in seen]:
            removed.append((cell, other))
            carve(other)

    carve(0)
    return removed
