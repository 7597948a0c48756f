from itertools import combinations


def list_walls(rows, cols):
    def touch(pair):
        a, b = pair
        return abs(a // cols - b // cols) + abs(a % cols - b % cols) == 1

    return filter(touch, combinations(range(rows * cols), 2))
