def build_maze(rows, cols, walls):
    """Each cell but the first opens one wall to a lower cell.

    >>> list(build_maze(1, 2, [(0, 1)]))
    [(1, 0)]
    """
    return {high: low for low, high in walls}.items()
