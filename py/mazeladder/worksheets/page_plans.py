"""Sharing a set out among pages and pupils."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle

from mazeladder.worksheets.choosing.sets import Chosen
from mazeladder.worksheets.layout.item import Item
from mazeladder.worksheets.layout.key_list import key_rows
from mazeladder.worksheets.layout.label import Label, label_for
from mazeladder.worksheets.layout.ladder_item import LadderItem
from mazeladder.worksheets.layout.page import PagePlan, grid_plan, heading, pagefuls, slots
from mazeladder.worksheets.settings import MOST_CLUE_LADDERS_A_PAGE, PrintSettings
from mazeladder.worksheets.spelling_sheets import spelling_sheets

_ALONE = 1.35  # A ladder that has a page to itself has boxes this much larger.


def plan_pages(
    chosen: Chosen, needed: int, names: Sequence[str], settings: PrintSettings, address: str
) -> list[PagePlan]:
    """`needed` is how many of the puzzles the names take, or 0 for all."""
    per_page, size = settings.per_page, needed or chosen.size
    if names and needed > chosen.size >= per_page:  # No child gets a sheet that is part empty.
        size = chosen.size - chosen.size % per_page
    chosen = chosen._replace(mazes=chosen.mazes[:size], ladders=chosen.ladders[:size])
    if chosen.homework:
        sheets = spelling_sheets(chosen.homework, chosen.ladders, settings, address, bool(names))
    else:
        sheets = _grid(chosen, per_page, settings, address, has_names=bool(names))
    if settings.only and len(names) == 1 and not settings.is_spelling:
        # It is the name for that puzzle's sheet, and no other.
        names = [""] * ((settings.only.number - 1) // per_page) + [*names]
    # A key for many has nobody's name.
    is_each_ones = len(names) <= len(sheets) and not settings.is_spelling
    owners = [name for name in names for _ in range(per_page)] if is_each_ones else []
    keys = _keys(chosen, [*owners, *[""] * chosen.size], settings)
    if chosen.homework:
        title = chosen.homework.title(chosen.ladders, settings)
        sheets, keys = ([page._replace(title=title) for page in each] for each in (sheets, keys))
    if settings.is_spelling and names:
        sheets = [sheet._replace(names=[name]) for name in names for sheet in sheets]
    else:  # With more names than sheets, the sheets go round again.
        sheets[: len(names)] = [
            sheet._replace(names=[name]) for name, sheet in zip(names, cycle(sheets), strict=False)
        ]
    if only := settings.only:
        pages = keys if only.key and keys else sheets
        return [next((page for page in pages if only.number in page.numbers), pages[0])]
    return sheets + keys if settings.keys else sheets


def _grid(
    chosen: Chosen,
    per_page: int,
    settings: PrintSettings,
    address: str = "",
    has_names: bool = False,
    key: bool = False,
) -> list[PagePlan]:
    items: Sequence[Item] = chosen.mazes
    if key and per_page > MOST_CLUE_LADDERS_A_PAGE:  # So small a key has no room for clues.
        bare = [replace(ladder, prompts={}, title="", is_narrow=True) for ladder in chosen.ladders]
        chosen = chosen._replace(ladders=bare)
    if chosen.ladders:  # All their boxes are of one size: the age's, if every ladder allows it.
        area = _largest_label(chosen.ladders, per_page, settings, address, has_names, key).area
        box = chosen.ladders[0].box * (_ALONE if per_page == 1 else 1)
        box = min(box, *(ladder.largest_box(area, key) for ladder in chosen.ladders))
        items = [replace(ladder, box=box) for ladder in chosen.ladders]
    starts = range(0, len(items), per_page)
    return [grid_plan(at + 1, items[at : at + per_page], per_page, key) for at in starts]


def _largest_label(
    ladders: Sequence[LadderItem],
    per_page: int,
    settings: PrintSettings,
    address: str,
    has_names: bool,
    key: bool = False,
) -> Label:
    longest = max(ladders, key=lambda ladder: len(ladder.link))
    plan = grid_plan(1, [longest], per_page, key)._replace(names=["?"] * (has_names or key))
    slot = next(slots(heading(plan, settings)[1], per_page))
    return label_for(longest, "", address, slot, per_page)


def _keys(chosen: Chosen, owners: Sequence[str], settings: PrintSettings) -> list[PagePlan]:
    """Ladders' answers are a list, unless pictures of them are asked for."""
    if chosen.mazes or (settings.keys_per_page and chosen.ladders):
        pages = _grid(chosen, settings.keys_per_page or settings.per_page, settings, key=True)
        return [key._replace(names=[owners[n - 1] for n in key.numbers]) for key in pages]
    rows = key_rows(chosen.ladders, owners, chosen.homework)
    blank = PagePlan(range(0), "", "", True, settings.per_page)
    plans = []
    for page in pagefuls([row.height for row in rows], heading(blank, settings)[1].height):
        numbers = range(page.start + 1, page.stop + 1)
        description = LadderItem.describe_page(numbers[0], numbers[-1], key=True)
        strips = rows[page.start : page.stop]
        plans.append(blank._replace(numbers=numbers, description=description, strips=strips))
    return plans
