def build_maze(rows, cols, walls):
    label = list(range(rows * cols))
    removed = []
    while len(set(label)) > 1:
        best = {}
        for a, b in walls:
            if label[a] != label[b]:
                best.setdefault(label[a], (a, b))
                best.setdefault(label[b], (a, b))
        for a, b in set(best.values()):
            old, new = label[a], label[b]
            label = [new if name == old else name for name in label]
            removed.append((a, b))
    return tuple(removed)
