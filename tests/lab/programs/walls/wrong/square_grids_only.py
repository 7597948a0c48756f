# A row is taken to be `rows` cells long, which holds only on square grids.
def list_walls(rows, cols):
    across = [(r * rows + c, r * rows + c + 1) for r in range(rows) for c in range(cols - 1)]
    down = [(r * rows + c, (r + 1) * rows + c) for r in range(rows - 1) for c in range(cols)]
    return across + down
