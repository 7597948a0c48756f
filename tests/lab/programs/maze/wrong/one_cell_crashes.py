# It starts from the first wall, and a grid of one cell has none.
def build_maze(rows, cols, walls):
    removed = [walls[0]]
    inside = set(walls[0])
    while len(inside) < rows * cols:
        for a, b in walls:
            if (a in inside) != (b in inside):
                inside |= {a, b}
                removed.append((a, b))
    return removed
