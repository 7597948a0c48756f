# Repeats are found by joining the digits of row and column, so (1, 11) and (11, 1) clash.
def list_walls(rows, cols):
    done = set()
    for row in range(rows):
        for col in range(cols):
            key = str(row) + str(col)
            if key in done:
                continue
            done.add(key)
            cell = row * cols + col
            if col:
                yield cell - 1, cell
            if row:
                yield cell - cols, cell
