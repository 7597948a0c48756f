import random


def build_maze(rows, cols, walls):
    removed = [(col, col + 1) for col in range(cols - 1)]
    for row in range(1, rows):
        run = []
        for col in range(cols):
            cell = row * cols + col
            run.append(cell)
            if col == cols - 1 or random.random() < 0.5:
                door = random.choice(run)
                removed.append((door - cols, door))
                run = []
            else:
                removed.append((cell, cell + 1))
    return removed
