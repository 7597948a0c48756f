from functools import cache


@cache
def list_walls(rows, cols):
    number = {}
    for row in range(rows):
        for col in range(cols):
            number[complex(col, row)] = len(number)
    return tuple(
        (cell, number[place + step])
        for place, cell in number.items()
        for step in (1, 1j)
        if place + step in number
    )
