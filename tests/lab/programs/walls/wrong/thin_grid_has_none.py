# A grid of one row or one column is taken to have no walls.
def list_walls(rows, cols):
    if rows < 2 or cols < 2:
        return []
    size = rows * cols
    return [(a - 1, a) for a in range(size) if a % cols] + [
        (a - cols, a) for a in range(cols, size)
    ]
