def list_walls(rows, cols):
    if rows == 0:
        return []
    first = (rows - 1) * cols
    walls = list_walls(rows - 1, cols)
    for cell in range(first, first + cols):
        if cell != first:
            walls.append({cell - 1, cell})
        if rows > 1:
            walls.append({cell - cols, cell})
    return walls
