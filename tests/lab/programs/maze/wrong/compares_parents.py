# Grandparents are compared, not roots, so a wall inside one room can fall.
def root(parent, cell):
    while parent[cell] != cell:
        cell = parent[cell]
    return cell


def build_maze(rows, cols, walls):
    parent = list(range(rows * cols))
    for a, b in walls:
        if parent[parent[a]] != parent[parent[b]]:
            parent[root(parent, a)] = root(parent, b)
            yield a, b
