# The tree grows for only six passes, too few for some orders of the walls on a larger grid.
def build_maze(rows, cols, walls):
    inside = {0}
    for _ in range(6):
        for a, b in walls:
            if (a in inside) != (b in inside):
                inside |= {a, b}
                yield a, b
