from queue import Queue


class Node:
    def __init__(self, cell, before):
        self.cell = cell
        self.before = before


def solve_maze(neighbors, start, end):
    todo = Queue()
    todo.put(Node(start, None))
    visited = []
    while not todo.empty():
        node = todo.get()
        print("at", node.cell)
        if node.cell == end:
            path = []
            while node:
                path.insert(0, node.cell)
                node = node.before
            return path
        if node.cell not in visited:
            visited.append(node.cell)
            for cell in neighbors(node.cell):
                todo.put(Node(cell, node))
    return None
