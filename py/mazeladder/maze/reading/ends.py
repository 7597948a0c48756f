"""Where a text maze starts and ends: at S and E, else at gaps in its border, else in corners."""

from mazeladder.maze.reading.notations import COURSE, END, START, WALL
from mazeladder.maze.reading.sheet import Sheet


def find_ends(sheet: Sheet) -> tuple[int, int]:
    """The start's square and the end's."""
    start, end = _find_mark(sheet, START), _find_mark(sheet, END)
    if start is None or end is None:
        usual_start, usual_end = _unmarked_ends(sheet, start, end)
        start = usual_start if start is None else start
        end = usual_end if end is None else end
    for name, mark, square in (("start", START, start), ("end", END, end)):
        if sheet.squares[square] == WALL:
            raise sheet.problem_at(
                square,
                f"the {name} is inside a wall. Here {sheet.notation.legend}. "
                f"Clear this square, or mark the {name} with {mark}.",
            )
    if start == end:
        raise sheet.problem_at(
            start, "the start and the end are the same square. Mark them with S and E."
        )
    return start, end


def _find_mark(sheet: Sheet, mark: str) -> int | None:
    square = sheet.squares.find(mark)
    second = sheet.squares.find(mark, square + 1)
    if second >= 0:
        raise sheet.problem_at(second, f"this is a second {mark}. A maze can have only one.")
    return square if square >= 0 else None


def _unmarked_ends(sheet: Sheet, start: int | None, end: int | None) -> tuple[int, int]:
    columns, last = sheet.columns, len(sheet.squares) - 1
    corners = (0, columns - 1, last - columns + 1, last)
    if min(columns, sheet.rows) < 3 or any(sheet.squares[at] != WALL for at in corners):
        return 0, last
    gaps = sheet.gaps()
    marked = end if start is None else start
    if sheet.notation is COURSE and len(gaps) != 2 and marked is None:
        return 0, last  # This format has no border: the corners only happen to be walls.
    if len(gaps) > 2:
        raise sheet.problem_at(
            gaps[2][0],
            f"the border has {len(gaps):,} gaps, and this is the third. "
            "Mark the start with S and the end with E.",
        )
    top_left, bottom_right = columns + 1, last - columns - 1
    if marked is not None:
        free = [gap[0] for gap in gaps if marked not in gap]
        if free:
            farthest = max(free, key=lambda square: _distance(square, marked, columns))
            return farthest, farthest
    elif len(gaps) == 2:
        return gaps[0][0], gaps[1][-1]
    elif gaps:
        gap = gaps[0][0]
        is_way_in = _distance(gap, top_left, columns) <= _distance(gap, bottom_right, columns)
        return (gap, bottom_right) if is_way_in else (top_left, gap)
    return top_left, bottom_right


def _distance(a: int, b: int, columns: int) -> int:
    return abs(a // columns - b // columns) + abs(a % columns - b % columns)
