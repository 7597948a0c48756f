# With one column a step down is mistaken for a step right, and refused.
def list_walls(rows, cols):
    for a in range(rows * cols):
        for b in range(a + 1, min(a + cols + 1, rows * cols)):
            if b - a == 1:
                if b % cols:
                    yield a, b
            elif b - a == cols:
                yield a, b
