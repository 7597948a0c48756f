def root(parent, cell):
    while parent[cell] != cell:
        cell = parent[cell]
    return cell


def build_maze(rows, cols, walls):
    parent = list(range(rows * cols))
    left = rows * cols - 1
    while left > 0:
        a, b = walls.pop()
        root_a, root_b = root(parent, a), root(parent, b)
        if root_a == root_b:
            continue
        parent[root_a] = root_b
        left -= 1
        yield b, a
