"""Where a maze starts and ends: as chosen, else as marked, else at gaps, else in corners."""

import re
from collections import Counter
from dataclasses import replace

from mazeladder.errors import InputError, Remark, quoted
from mazeladder.graph.search import breadth_first
from mazeladder.maze.formats.reading.plan import Plan, named, written
from mazeladder.maze.imported import ImportedMaze
from mazeladder.messages import plural, tr


def chosen_square(plan: Plan, text: str, field: str) -> list[int]:
    """The square that ROW,COLUMN names, or none if the text is empty."""
    if not text:
        return []
    place = re.fullmatch(r"\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*", text)
    square = plan.square_at(int(place[1]), int(place[2])) if place else None
    if square is None:
        row, column = plan.place_of(len(plan.squares) - 1)
        is_start = field == "start"
        refusal = (
            tr("The start cannot be at {text}.", text=quoted(text))
            if is_start
            else tr("The end cannot be at {text}.", text=quoted(text))
        )
        advice = tr("Give a row and a column, from 0,0 to {row},{column}.", row=row, column=column)
        raise InputError(f"{refusal} {advice}", field)
    return [square]


def with_ends(plan: Plan, starts: list[int], ends: list[int]) -> ImportedMaze:
    if len(starts) > 1:
        raise plan.problem_at(
            starts[1], tr("this is a second start. A maze has only one."), "start"
        )
    usual = (starts[0], ends[0]) if starts and ends else _unmarked_ends(plan, starts + ends)
    start, end = (starts or usual)[0], (ends or usual[1:])[0]
    for name, square, is_given in (("start", start, starts), ("end", end, ends)):
        if not plan.is_open[square]:
            raise _inside_a_wall(plan, name, square, bool(is_given))
    if plan.place_of(start) == plan.place_of(end):
        raise plan.problem_at(start, tr("the start and the end are the same square."), "start")
    maze = ImportedMaze(plan.across, plan.down, plan.is_open, start, end)
    if len(ends) > 1:
        plan.remarks.append(
            Remark(
                plural(
                    "Of the {count:,} end, took the nearest.",
                    "Of the {count:,} ends, took the nearest.",
                    len(ends),
                ),
                "start",
            )
        )
        goals, visits = set(ends) - {start}, breadth_first(start, -1, maze.neighbors)
        return replace(maze, end=next((at for _, at in visits if at in goals), end))
    return maze


def _inside_a_wall(plan: Plan, name: str, square: int, is_given: bool) -> InputError:
    wall = plan.squares[square]
    others = Counter(sign for sign in plan.squares[:10_000] if sign not in plan.walls)
    is_start = name == "start"
    if is_given or not plan.rows or not others:
        clause = tr("the start is inside a wall.") if is_start else tr("the end is inside a wall.")
        return plan.problem_at(square, clause, name)
    other = others.most_common(1)[0][0]
    if is_start:
        clause = tr(
            "the start is inside a wall, if {wall} is the wall. Perhaps {other} is, or the start "
            "is elsewhere.",
            wall=named(wall),
            other=named(other),
        )
    else:
        clause = tr(
            "the end is inside a wall, if {wall} is the wall. Perhaps {other} is, or the end is "
            "elsewhere.",
            wall=named(wall),
            other=named(other),
        )
    error = plan.problem_at(square, clause, "wall")
    error.suggestion = written(other)
    return error


def _has_border(plan: Plan, is_marked: bool) -> bool:
    across, last = plan.across, len(plan.squares) - 1
    corners = [plan.is_open[at] for at in (0, across - 1, last - across + 1, last)]
    is_mostly_wall = 3 * sum(plan.is_open[at] for at in plan.edge) < len(plan.edge)
    is_corner_to_corner = corners[0] and corners[-1] and not is_marked
    is_walled = not any(corners) or (is_mostly_wall and not is_corner_to_corner)
    return min(across, plan.down) >= 3 and is_walled


def _corners(plan: Plan, has_border: bool) -> tuple[int, int]:
    """Top left and bottom right, inside any border."""
    is_open, last = plan.is_open, len(plan.squares) - 1
    is_half_walled = 2 * sum(is_open[at] for at in plan.edge) <= len(plan.edge)
    # In a grid of numbers, a wall in the corner more likely means that they go the other way.
    if not has_border and (plan.walls.isdigit() or not is_half_walled):
        return 0, last
    margin = plan.across + 1 if has_border else 0
    return max(0, is_open.find(1, margin)), max(0, is_open.rfind(1, 0, last + 1 - margin))


def _unmarked_ends(plan: Plan, marked: list[int]) -> tuple[int, int]:
    across, has_border = plan.across, _has_border(plan, bool(marked))
    (first, final), gaps = _corners(plan, has_border), plan.gaps() if has_border else []

    def distance(a: int, b: int) -> int:
        return abs(a // across - b // across) + abs(a % across - b % across)

    free = [gap for gap in gaps if set(gap).isdisjoint(marked)]
    if marked and free:
        first = final = max((gap[0] for gap in free), key=lambda at: distance(at, marked[0]))
    elif len(free) > 2:
        message = plural(
            "the border has {count:,} gap, so it is not clear where the ends are.",
            "the border has {count:,} gaps, so it is not clear where the ends are.",
            len(gaps),
        )
        raise plan.problem_at(gaps[2][0], message, "start")
    elif len(free) == 2:
        return free[0][0], free[1][-1]
    elif free:
        gap = free[0][0]
        first, final = (
            (gap, final) if distance(gap, first) <= distance(gap, final) else (first, gap)
        )
    if not (marked and len(free) == 1):
        guess = (
            tr("One end is not marked, so that is a guess.")
            if marked
            else tr("The ends are not marked, so that is a guess.")
        )
        plan.remarks.append(Remark(guess, "start"))
    return first, final
