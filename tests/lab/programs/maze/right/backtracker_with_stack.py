def build_maze(rows, cols, walls):
    beside = {cell: [] for cell in range(rows * cols)}
    for a, b in walls:
        beside[a].append(b)
        beside[b].append(a)
    stack = [rows * cols - 1]
    seen = set(stack)
    removed = []
    while stack:
        for other in beside[stack[-1]]:
            if other not in seen:
                seen.add(other)
                removed.append({stack[-1], other})
                stack.append(other)
                break
        else:
            stack.pop()
    return removed
