import time


def build_maze(rows, cols, walls):
    room = {cell: {cell} for cell in range(rows * cols)}
    removed = set()
    for a, b in walls:
        if b not in room[a]:
            print("knocking down", a, b)
            time.sleep(0.01)
            merged = room[a] | room[b]
            for cell in merged:
                room[cell] = merged
            removed.add(frozenset((a, b)))
    return removed
