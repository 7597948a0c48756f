def list_walls(rows, cols):
    for cell in range(rows * cols):
        row, col = divmod(cell, cols)
        if col > 0:
            yield cell, cell - 1
        if row > 0:
            yield cell, cell - cols
