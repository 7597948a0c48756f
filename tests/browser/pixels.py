"""Reads a square maze back from a picture of it, knowing nothing of how it was drawn."""

from PIL import ImageChops

from tests.oracles import square_grid_edges


class SeenMaze:
    def __init__(self, picture, columns, rows):
        self.picture, self.columns, self.rows = picture, columns, rows
        red, green, blue = picture.split()
        brightest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        self.ink = brightest.point(lambda value: 255 * (value < 100))
        left, top, right, bottom = self.ink.getbbox()
        middle = (top + bottom) // 2
        thickness = next(x for x in range(left, right) if not self.ink.getpixel((x, middle + 7)))
        thickness = min(thickness - left, 10)
        self.left, self.top = left + thickness / 2, top + thickness / 2
        self.scale = (right - left - thickness) / columns

    def point(self, x, y):
        return int(self.left + x * self.scale), int(self.top + y * self.scale)

    def between(self, a, b):
        (row_a, column_a), (row_b, column_b) = divmod(a, self.columns), divmod(b, self.columns)
        return self.point((column_a + column_b + 1) / 2, (row_a + row_b + 1) / 2)

    def has_wall_at(self, x, y):
        return bool(self.ink.getpixel(self.point(x, y)))

    def walls(self):
        edges = square_grid_edges(self.columns, self.rows)
        return [edge for edge in edges if self.ink.getpixel(self.between(*edge))]

    def gaps(self):
        rim = [(x + 0.5, y) for x in range(self.columns) for y in (0, self.rows)]
        rim += [(x, y + 0.5) for y in range(self.rows) for x in (0, self.columns)]
        return [place for place in rim if not self.has_wall_at(*place)]

    def blue_cells(self):
        colours = {
            cell: self.picture.getpixel(self.between(cell, cell))
            for cell in range(self.columns * self.rows)
        }
        return {cell for cell, (red, _, blue) in colours.items() if blue - red > 100}
