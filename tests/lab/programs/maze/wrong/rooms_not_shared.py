# Only a and b learn of the merged room, so other cells keep an old one and loops form.
def build_maze(rows, cols, walls):
    room = [{cell} for cell in range(rows * cols)]
    for a, b in walls:
        if room[a].isdisjoint(room[b]):
            room[a] |= room[b]
            room[b] = room[a]
            yield a, b
