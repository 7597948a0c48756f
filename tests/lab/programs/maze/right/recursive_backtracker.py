import random


def build_maze(rows, cols, walls):
    seen = set()

    def carve(row, col):
        seen.add((row, col))
        steps = [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]
        for r, c in random.sample(steps, len(steps)):
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in seen:
                yield row * cols + col, r * cols + c
                yield from carve(r, c)

    return carve(0, 0)
