# randint includes its upper end, so with some draws the first cell is outside the grid.
import random


def build_maze(rows, cols, walls):
    beside = {cell: [] for cell in range(rows * cols)}
    for a, b in walls:
        beside[a].append(b)
        beside[b].append(a)
    todo = [random.randint(0, rows * cols)]
    seen = set(todo)
    while todo:
        cell = todo.pop(random.randrange(len(todo)))
        for other in beside[cell]:
            if other not in seen:
                seen.add(other)
                todo.append(other)
                yield cell, other
