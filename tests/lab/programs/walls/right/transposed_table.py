from itertools import chain, pairwise


def list_walls(rows, cols):
    table = [range(r * cols, (r + 1) * cols) for r in range(rows)]
    lines = table + list(zip(*table, strict=True))
    return chain.from_iterable(map(pairwise, lines))
