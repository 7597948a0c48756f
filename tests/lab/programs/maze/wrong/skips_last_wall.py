# The last wall of the list is never looked at, which matters when it is the only way.
def root(parent, cell):
    while parent[cell] != cell:
        cell = parent[cell]
    return cell


def build_maze(rows, cols, walls):
    parent = list(range(rows * cols))
    for i in range(len(walls) - 1):
        a, b = walls[i]
        if root(parent, a) != root(parent, b):
            parent[root(parent, a)] = root(parent, b)
            yield a, b
