import random


def build_maze(rows, cols, walls):
    beside = {cell: [] for cell in range(rows * cols)}
    for a, b in walls:
        beside[a].append(b)
        beside[b].append(a)
    inside = {random.randrange(rows * cols)}
    removed = []
    for first in beside:
        way_out = {}
        cell = first
        while cell not in inside:
            way_out[cell] = random.choice(beside[cell])
            cell = way_out[cell]
        cell = first
        while cell not in inside:
            inside.add(cell)
            removed.append((cell, way_out[cell]))
            cell = way_out[cell]
    return removed
