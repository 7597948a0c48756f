from collections import namedtuple

Wall = namedtuple("Wall", "low high")


class Grid:
    def __init__(self, rows, cols):
        self.rows = rows
        self.cols = cols

    def __iter__(self):
        size = self.rows * self.cols
        for cell in range(size):
            if (cell + 1) % self.cols:
                yield Wall(cell, cell + 1)
            if cell + self.cols < size:
                yield Wall(cell, cell + self.cols)


def list_walls(rows, cols):
    return Grid(rows, cols)
