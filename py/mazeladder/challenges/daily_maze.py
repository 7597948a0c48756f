"""The maze of the day. Each weekday has its own kind, and all fit a phone's screen."""

from datetime import date

from mazeladder.links.link import read_link
from mazeladder.maze.looks import MIXED_THEMES, PALETTES, PLAIN_PALETTE

SEED_PREFIX = "daily-"

_FROM_MONDAY = (
    "size=13&tricky=1&look=rounded",
    "shape=hex&size=12x13&tricky=1",
    "shape=circle&size=7&ends=centre&tricky=1&look=rounded",
    "size=18&mask={outline}&tricky=1&look=rounded",
    "size=12&weave=75&tricky=1",
    "shape=triangle&size=19x11&tricky=1",
    "size=15&tricky=3&look=corridors",
)
_OUTLINES = ("heart", "cat", "fish", "house", "apple", "ghost", "mushroom", "bear", "crown")
_PALETTES = [name for name in PALETTES if name != PLAIN_PALETTE]


def daily_maze(day: date) -> dict[str, str]:
    number = day.toordinal()
    kind = _FROM_MONDAY[day.weekday()].format(outline=_OUTLINES[number // 7 % len(_OUTLINES)])
    return read_link(f"?{kind}").fields | {
        "seed": f"{SEED_PREFIX}{day}",
        "palette": _PALETTES[number % len(_PALETTES)],
        "theme": MIXED_THEMES,
    }
