# `is not` compares row numbers, which fails above 256 rows.
def list_walls(rows, cols):
    across = [(cell - 1, cell) for cell in range(rows * cols) if cell % cols]
    down = [(cell, cell + cols) for cell in range(rows * cols) if cell // cols is not rows - 1]
    return across + down
