# It stops once every cell has an opening, though separate rooms may remain.
def root(parent, cell):
    while parent[cell] != cell:
        cell = parent[cell]
    return cell


def build_maze(rows, cols, walls):
    parent = list(range(rows * cols))
    touched = set()
    for a, b in walls:
        if root(parent, a) != root(parent, b):
            parent[root(parent, a)] = root(parent, b)
            touched |= {a, b}
            yield a, b
        if len(touched) == rows * cols:
            return
