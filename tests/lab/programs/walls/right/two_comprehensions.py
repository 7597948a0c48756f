def list_walls(rows, cols):
    across = [[r * cols + c, r * cols + c + 1] for r in range(rows) for c in range(cols - 1)]
    down = [[cell, cell + cols] for cell in range((rows - 1) * cols)]
    return across + down
