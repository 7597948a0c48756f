def solve_maze(neighbors, start, end):
    rings, seen = [{end}], {end}
    while start not in seen:
        ring = {other for cell in rings[-1] for other in neighbors(cell)} - seen
        if not ring:
            return None
        rings.append(ring)
        seen |= ring

    def walk(cell):
        yield cell
        for ring in reversed(rings[:-1]):
            cell = ring.intersection(neighbors(cell)).pop()
            yield cell

    return walk(start)
