from random import choice


def build_maze(rows, cols, walls):
    beside = {cell: [] for cell in range(rows * cols)}
    for a, b in walls:
        beside[a].append(b)
        beside[b].append(a)
    cell = 0
    seen = {cell}
    while len(seen) < rows * cols:
        step = choice(beside[cell])
        if step not in seen:
            seen.add(step)
            yield cell, step
        cell = step
