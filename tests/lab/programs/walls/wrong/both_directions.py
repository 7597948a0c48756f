# Each wall is listed from both sides, and a set does not see (a, b) and (b, a) as one.
def list_walls(rows, cols):
    return {
        (r * cols + c, y * cols + x)
        for r in range(rows)
        for c in range(cols)
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
        if 0 <= y < rows and 0 <= x < cols
    }
