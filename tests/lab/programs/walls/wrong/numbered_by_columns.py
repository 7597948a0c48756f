# Cells are numbered column by column.
def list_walls(rows, cols):
    for col in range(cols):
        for row in range(rows):
            cell = col * rows + row
            if row + 1 < rows:
                yield cell, cell + 1
            if col + 1 < cols:
                yield cell, cell + rows
