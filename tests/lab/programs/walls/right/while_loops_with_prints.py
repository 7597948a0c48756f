import sys
import time


def list_walls(rows, cols):
    print("grid:", rows, "×", cols)
    walls = []
    cell = 0
    while cell < rows * cols:
        if cell % cols != cols - 1:
            walls += [(cell, cell + 1)]
        if cell // cols != rows - 1:
            walls += [(cell, cell + cols)]
        print("so far", len(walls), file=sys.stderr, flush=True)
        cell += 1
    time.sleep(0.1)
    return walls
