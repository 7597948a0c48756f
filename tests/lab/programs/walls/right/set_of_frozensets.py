def list_walls(rows, cols):
    walls = set()
    for r in range(rows):
        for c in range(cols):
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                if 0 <= r + dr < rows and 0 <= c + dc < cols:
                    walls.add(frozenset((r * cols + c, (r + dr) * cols + c + dc)))
    return walls
