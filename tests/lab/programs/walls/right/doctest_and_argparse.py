"""Lists the inner walls of a grid."""

import argparse
import doctest


def list_walls(rows: int, cols: int) -> list[tuple[int, int]]:
    """
    >>> list_walls(2, 2)
    [(0, 1), (0, 2), (1, 3), (2, 3)]
    """
    cells = range(rows * cols)
    walls = [(a, a + 1) for a in cells if a // cols == (a + 1) // cols]
    walls.extend((a, a + cols) for a in cells if a + cols in cells)
    return sorted(walls)


if __name__ == "__main__":
    doctest.testmod()
    parser = argparse.ArgumentParser()
    parser.add_argument("--rows", type=int, default=2)
    parser.add_argument("--cols", type=int, default=3)
    options = parser.parse_args()
    print(list_walls(options.rows, options.cols))
