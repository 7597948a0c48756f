from random import randrange


def build_maze(rows, cols, walls):
    def divide(top, left, bottom, right):
        if bottom - top == 1 and right - left == 1:
            return []
        if bottom - top > right - left:
            cut = randrange(top + 1, bottom)
            door = cut * cols + randrange(left, right)
            halves = divide(top, left, cut, right) + divide(cut, left, bottom, right)
            return [(door - cols, door), *halves]
        cut = randrange(left + 1, right)
        door = randrange(top, bottom) * cols + cut
        halves = divide(top, left, bottom, cut) + divide(top, cut, bottom, right)
        return [(door - 1, door), *halves]

    return divide(0, 0, rows, cols)
