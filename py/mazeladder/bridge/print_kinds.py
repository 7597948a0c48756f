"""Ladders lack some of the mazes' levels and papers. A look at them must not lose those."""

from mazeladder.links.fields import Fields
from mazeladder.worksheets.settings import LADDER_KINDS, LADDER_PAPERS, LADDERS_NEAREST_LEVEL

# For a field and what stands in for it, the value that it had.
_set_aside: dict[tuple[str, str], str] = {}


def for_another_kind(before: Fields, given: Fields, usual_paper: str) -> dict[str, str]:
    had_ladders, has_ladders = (each.get("kind") in LADDER_KINDS for each in (before, given))
    if had_ladders == has_ladders:
        return {}
    if had_ladders:
        return {name: old for (name, now), old in _set_aside.items() if given.get(name) == now}
    level, paper = given.get("level", ""), given.get("paper", usual_paper)
    stand_ins = {
        "level": LADDERS_NEAREST_LEVEL.get(level, level),
        "paper": paper if paper in LADDER_PAPERS else usual_paper,
    }
    _set_aside.clear()
    _set_aside.update({(name, now): given.get(name, now) for name, now in stand_ins.items()})
    return stand_ins
