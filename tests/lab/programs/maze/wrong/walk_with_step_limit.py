# The random walk gives up after 20 steps a cell, so with some draws cells stay sealed.
import random


def build_maze(rows, cols, walls):
    beside = {cell: [] for cell in range(rows * cols)}
    for a, b in walls:
        beside[a].append(b)
        beside[b].append(a)
    cell, seen = 0, {0}
    for _ in range(20 * (rows * cols - 1)):
        step = random.choice(beside[cell])
        if step not in seen:
            seen.add(step)
            yield cell, step
        cell = step
