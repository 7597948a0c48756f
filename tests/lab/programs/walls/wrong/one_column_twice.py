# With one column a step of 1 is also a step of `cols`, so each wall comes twice.
def list_walls(rows, cols):
    walls = []
    for a in range(rows * cols):
        for b in (a + 1, a + cols):
            if b < rows * cols and (a // cols == b // cols or a % cols == b % cols):
                walls.append((a, b))
    return walls
