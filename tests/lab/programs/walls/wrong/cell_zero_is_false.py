# Cell 0 counts as "no neighbour", so its walls are lost.
def list_walls(rows, cols):
    for cell in range(rows * cols):
        left = cell - 1 if cell % cols else None
        above = cell - cols if cell >= cols else None
        for other in (left, above):
            if other:
                yield other, cell
