# The number of walls to remove is worked out from rows * rows, too few on a wide grid.
def root(parent, cell):
    while parent[cell] != cell:
        cell = parent[cell]
    return cell


def build_maze(rows, cols, walls):
    parent = list(range(rows * cols))
    removed = []
    for a, b in walls:
        if len(removed) < rows * rows - 1 and root(parent, a) != root(parent, b):
            parent[root(parent, a)] = root(parent, b)
            removed.append((a, b))
    return removed
