# An empty list is turned into None, which matters on a grid of one cell.
def list_walls(rows, cols):
    size = rows * cols
    walls = [(a - 1, a) for a in range(size) if a % cols]
    walls += [(a - cols, a) for a in range(cols, size)]
    return walls or None
