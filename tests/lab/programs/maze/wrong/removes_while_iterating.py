# Walls are taken out of the list that is being looped over, so the next one is skipped.
def root(parent, cell):
    while parent[cell] != cell:
        cell = parent[cell]
    return cell


def build_maze(rows, cols, walls):
    parent = list(range(rows * cols))
    removed = []
    for a, b in walls:
        if root(parent, a) == root(parent, b):
            walls.remove((a, b))
        else:
            parent[root(parent, a)] = root(parent, b)
            removed.append((a, b))
    return removed
