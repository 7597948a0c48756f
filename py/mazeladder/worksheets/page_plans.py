"""Sharing a set out among pages and pupils."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle

from mazeladder.errors import InputError
from mazeladder.ladder.clued.ladder import DEFAULT_AGE
from mazeladder.limits import MOST_SHEET_PAGES
from mazeladder.messages import Lazy, tr
from mazeladder.worksheets.choosing.sets import Chosen
from mazeladder.worksheets.layout.item import Item
from mazeladder.worksheets.layout.key_list import key_rows
from mazeladder.worksheets.layout.label import Label, label_for
from mazeladder.worksheets.layout.ladder_item import LadderItem
from mazeladder.worksheets.layout.page import GAP, PagePlan, grid_plan, heading, slots
from mazeladder.worksheets.layout.word_lines import line_instruction, line_strips
from mazeladder.worksheets.settings import BOX_SIDES, MOST_CLUE_LADDERS_A_PAGE, PrintSettings

_ALONE = 1.35  # A ladder that has a page to itself has boxes this much larger.
_PAPER_SAVING = (1, 0.94, 0.88)
_INTO_THE_MARGIN = 2.5  # Only the gap below the last thing goes there.


def plan_pages(
    chosen: Chosen, needed: int, names: Sequence[str], settings: PrintSettings, address: str
) -> list[PagePlan]:
    """`needed` is how many of the puzzles the names take, or 0 for all."""
    per_page, size = settings.per_page, needed or chosen.size
    if names and needed > chosen.size >= per_page:  # No child gets a sheet that is part empty.
        size = chosen.size - chosen.size % per_page
    chosen = chosen._replace(mazes=chosen.mazes[:size], ladders=chosen.ladders[:size])
    if settings.is_spelling and settings.kind == "clue-ladders":
        sheets = _spelling_sheets(chosen, settings, address, bool(names))
    else:
        sheets = _grid(chosen, per_page, settings, address, has_names=bool(names))
    if settings.only and len(names) == 1 and not settings.is_spelling:
        # It is the name for that puzzle's sheet, and no other.
        names = [""] * ((settings.only.number - 1) // per_page) + [*names]
    # A key for many has nobody's name.
    is_each_ones = len(names) <= len(sheets) and not settings.is_spelling
    owners = [name for name in names for _ in range(per_page)] if is_each_ones else []
    keys = _keys(chosen, [*owners, *[""] * chosen.size], settings)
    if settings.is_spelling and names:
        sheets = _for_everyone(sheets, names)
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


def _spelling_sheets(
    chosen: Chosen, settings: PrintSettings, address: str, has_names: bool
) -> list[PagePlan]:
    """The boxes may be a little smaller than the age's, if that saves every child a page."""
    box = BOX_SIDES[int(chosen.fields.get("age", DEFAULT_AGE))]
    tries = (_flow(chosen, box * share, settings, address, has_names) for share in _PAPER_SAVING)
    return min(tries, key=len)


def _flow(
    chosen: Chosen, box: float, settings: PrintSettings, address: str, has_names: bool
) -> list[PagePlan]:
    """Each ladder takes only the height that it needs, and the other words' lines follow."""
    ladders, per_page = chosen.ladders, settings.per_page
    blank = PagePlan(range(0), tr("Sheet: spelling words"), "?", False, per_page)
    body = heading(blank._replace(names=["?"] * has_names), settings)[1]
    labels = [label_for(ladder, "", address, body, per_page) for ladder in ladders]
    pairs = list(zip(ladders, labels, strict=True))
    box = min([box, *(ladder.largest_box(label.area, key=False) for ladder, label in pairs)])
    ladders = [replace(ladder, box=box) for ladder in ladders]
    heights = [max(each.height, label.height) for each, label in zip(ladders, labels, strict=True)]
    strips, count = line_strips(chosen.word_lines, box), len(ladders)
    every = [height + GAP for height in heights] + [strip.height for strip in strips]
    # At the top of a page, a line has its columns' headings again.
    as_first = every[:count] + [line_strips([line], box)[0].height for line in chosen.word_lines]
    plans = []
    for page in _pagefuls(every, body.height + _INTO_THE_MARGIN, as_first):
        start, stop = min(page.start, count), min(page.stop, count)
        lines = chosen.word_lines[page.start - start : page.stop - stop]
        plans.append(
            blank._replace(
                numbers=range(start + 1, stop + 1),
                instruction=ladders[0].instruction if start < stop else line_instruction(lines),
                items=ladders[start:stop],
                heights=heights[start:stop],
                strips=line_strips(lines, box),
            )
        )
    return plans


def _keys(chosen: Chosen, owners: Sequence[str], settings: PrintSettings) -> list[PagePlan]:
    """Ladders' answers are a list, unless pictures of them are asked for."""
    if chosen.mazes or (settings.keys_per_page and chosen.ladders):
        pages = _grid(chosen, settings.keys_per_page or settings.per_page, settings, key=True)
        return [key._replace(names=[owners[n - 1] for n in key.numbers]) for key in pages]
    rows = key_rows(chosen.ladders, owners, chosen.word_lines)
    blank = PagePlan(range(0), "", "", True, settings.per_page)
    plans = []
    for page in _pagefuls([row.height for row in rows], heading(blank, settings)[1].height):
        numbers = range(page.start + 1, page.stop + 1)
        description = LadderItem.describe_page(numbers[0], numbers[-1], key=True)
        strips = rows[page.start : page.stop]
        plans.append(blank._replace(numbers=numbers, description=description, strips=strips))
    return plans


def _pagefuls(
    heights: Sequence[float], room: float, as_first: Sequence[float] = ()
) -> Iterator[range]:
    start, used = 0, 0.0
    for at, height in enumerate(heights):
        if used + height > room and at > start:
            yield range(start, at)
            start, used = at, (as_first or heights)[at]
        else:
            used += height
    if heights:
        yield range(start, len(heights))


def _for_everyone(sheets: list[PagePlan], names: Sequence[str]) -> list[PagePlan]:
    if len(sheets) * len(names) > MOST_SHEET_PAGES:
        raise InputError(
            Lazy(
                "This list and these names need too many pages. The limit is {limit:,}.",
                limit=MOST_SHEET_PAGES,
            ),
            "spelling",
        )
    return [sheet._replace(names=[name]) for name in names for sheet in sheets]
