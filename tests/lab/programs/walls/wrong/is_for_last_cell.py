# `is not` compares cell numbers, which fails above 256.
def list_walls(rows, cols):
    walls = []
    for row in range(rows):
        last = row * cols + cols - 1
        for cell in range(row * cols, last + 1):
            if cell is not last:
                walls.append((cell, cell + 1))
            if row < rows - 1:
                walls.append((cell, cell + cols))
    return walls
