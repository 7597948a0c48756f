# Roots are compared with `is not`, which fails above 256 and makes loops.
def build_maze(rows, cols, walls):
    parent = {}

    def find(cell):
        while parent.get(cell, cell) != cell:
            cell = parent[cell]
        return cell

    for a, b in walls:
        first, second = find(a), find(b)
        if first is not second:
            parent[first] = second
            yield a, b
