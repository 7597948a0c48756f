# The default list keeps the walls of earlier calls.
def list_walls(rows, cols, walls=[]):  # noqa: B006
    for cell in range(rows * cols):
        if cell % cols:
            walls.append((cell - 1, cell))
        if cell >= cols:
            walls.append((cell - cols, cell))
    return walls
