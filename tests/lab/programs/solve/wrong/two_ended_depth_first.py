# Both searches take their newest cell, so the first meeting need not be on a shortest path.
def trail(came_from, last):
    path = []
    while last is not None:
        path.append(last)
        last = came_from[last]
    return path[::-1]


def solve_maze(neighbors, start, end):
    ahead, behind = {start: None}, {end: None}
    sides = [([start], ahead, behind), ([end], behind, ahead)]
    while sides[0][0] and sides[1][0]:
        for todo, mine, theirs in sides:
            cell = todo.pop()
            for other in neighbors(cell):
                if other not in mine:
                    mine[other] = cell
                    todo.append(other)
                    if other in theirs:
                        return trail(ahead, other) + trail(behind, other)[-2::-1]
    return None
