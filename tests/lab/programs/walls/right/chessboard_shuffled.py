import random


def list_walls(rows, cols):
    walls = []
    for row in range(rows):
        # Each wall has exactly one black square beside it.
        for col in range(row % 2, cols, 2):
            for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
                if r < 0 or c < 0 or r >= rows or c >= cols:
                    continue
                walls.append((row * cols + col, r * cols + c))
    random.shuffle(walls)
    return walls
