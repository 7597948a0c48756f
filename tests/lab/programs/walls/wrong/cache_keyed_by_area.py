# Answers are remembered by the number of cells, so 2 by 3 and 3 by 2 share one.
known = {}


def list_walls(rows, cols):
    size = rows * cols
    if size not in known:
        known[size] = [(a, a + 1) for a in range(size) if (a + 1) % cols]
        known[size] += [(a, a + cols) for a in range(size - cols)]
    return known[size]
