# The set of visited cells is global and is never emptied.
seen = {0}


def build_maze(rows, cols, walls):
    removed = []
    for a, b in sorted(walls):
        if b not in seen:
            seen.add(b)
            removed.append((a, b))
    return removed
