"""What the characters other than walls stand for: corridor, a drawn solution, or an end."""

from collections import Counter

from mazeladder.errors import Remark
from mazeladder.maze.formats.reading.plan import CORRIDORS, Plan, named, written
from mazeladder.maze.formats.reading.squares import LIKELY_WALLS, USUAL_WALLS
from mazeladder.messages import listed, tr

_STARTS, _ENDS = "SsAaPp2@Mm", "EeGgFfBb3$XxTtDd9"  # the likeliest first
_TRAILS = "*+xXoO•●<>^v→←↑↓~,:=|2345678"


def read_marks(
    plan: Plan, are_walls_chosen: bool, wanted: tuple[bool, bool]
) -> tuple[list[int], list[int]]:
    """The squares that are marked as the start, and as the end, where those are `wanted`."""
    counts = Counter(plan.squares)
    signs = [sign for sign, _ in counts.most_common() if sign not in plan.walls]
    corridors = [sign for sign in signs if sign in CORRIDORS]
    if signs and counts[signs[0]] > 2 and not (corridors or signs[0] in f"{LIKELY_WALLS}SEG"):
        corridors = signs[:1]
    others = [sign for sign in signs if sign not in corridors]
    start, end = _marks(others, counts)
    if not are_walls_chosen and not plan.in_cells:
        _check_the_walls(plan, corridors, [sign for sign in others if sign not in (start, end)])
        _hint_at_the_border(plan)
    start, end = start if wanted[0] else "", end if wanted[1] else ""
    if start + end not in "SE":
        plan.remarks.append(Remark(_ends_taken(start, end), "start"))
    return _squares_with(plan, start), _squares_with(plan, end)


def _ends_taken(start: str, end: str) -> str:
    if start and end:
        return tr(
            "Took {start} as the start and {end} as the end.", start=named(start), end=named(end)
        )
    return (
        tr("Took {start} as the start.", start=named(start))
        if start
        else tr("Took {end} as the end.", end=named(end))
    )


def _marks(signs: list[str], counts: Counter[str]) -> tuple[str, str]:
    """The start's and the end's. Either may be missing."""
    lone = [sign for sign in signs if counts[sign] == 1 and written(sign).isprintable()]
    usable = {*lone, *(sign for sign in signs if sign in "SEG")}
    start, end = (next(filter(usable.__contains__, each), "") for each in (_STARTS, _ENDS))
    if start in ("P", "p") and not end and counts["."] == 1:
        end = "."  # Pac-Man's dot
    # Other characters that stand alone are the missing marks, if there are just enough of them.
    spare = [sign for sign in lone if sign not in (start, end)]
    if len(spare) == (not start) + (not end):
        return start or spare.pop(0), end or spare.pop(0)
    return start, end


def _check_the_walls(plan: Plan, corridors: list[str], others: list[str]) -> None:
    for sign in others:
        if sign not in _TRAILS and not _is_one_line(plan, sign):
            doubt = tr("it is not clear whether {sign} is wall or corridor.", sign=named(sign))
            raise plan.problem_at(plan.squares.index(sign), doubt, "wall")
    # Some people write 1 for a corridor, so that is always a guess.
    if others or plan.walls not in USUAL_WALLS or plan.walls == "1":
        plan.remarks.append(Remark(_walls_taken(plan.walls[:4], corridors + others), "wall"))


def _walls_taken(wall_signs: str, other_signs: list[str]) -> str:
    walls, rest = listed(map(named, wall_signs)), listed(map(named, other_signs))
    if not walls:
        return tr("Took nothing as wall, so it is all corridor.")
    if not rest:
        return tr("Took {walls} as wall, and the rest as corridor.", walls=walls)
    return tr("Took {walls} as wall, and {rest} as corridor.", walls=walls, rest=rest)


def _hint_at_the_border(plan: Plan) -> None:
    border, count = Counter(plan.squares[at] for at in plan.edge).most_common(1)[0]
    if border == "0" and border not in plan.walls and count >= max(12, len(plan.edge) - 2):
        plan.remarks.append(
            Remark(tr("The border is made of “0”, so that may be the wall."), "wall")
        )


def _is_one_line(plan: Plan, sign: str) -> bool:
    """As a solution is: it has two ends, and no square of it is alone or at a fork."""
    squares, steps = set(_squares_with(plan, sign)), (-1, 1, -plan.across, plan.across)
    touching = Counter(sum(at + step in squares for step in steps) for at in squares)
    return touching.keys() == {1, 2} and touching[1] == 2


def _squares_with(plan: Plan, sign: str) -> list[int]:
    found = [plan.squares.find(sign)] if sign else []
    while found and (later := plan.squares.find(sign, found[-1] + 1)) > 0:
        found.append(later)
    return found
