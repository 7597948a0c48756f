"""A week's sheets: its ladders one below another, and then lines for its other words."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mazeladder.limits import MOST_WORDS_TO_LEARN
from mazeladder.messages import tr
from mazeladder.worksheets.layout.label import label_for
from mazeladder.worksheets.layout.ladder_item import LadderItem
from mazeladder.worksheets.layout.page import GAP, PagePlan, heading, pagefuls
from mazeladder.worksheets.layout.word_lines import WordLine, line_instruction, line_strips
from mazeladder.worksheets.settings import PrintSettings

_PAPER_SAVING = (1, 0.94, 0.88, 0.81, 0.74)  # shares of the age's box
_SMALLEST_BOX = 7.5
_INTO_THE_MARGIN = 2.5  # Only the gap below the last thing goes there.
_SMALL_QR = 6  # as on a page that has so many puzzles
_ORDINARY_WEEK = 14  # words
_USUAL_ADDRESS = "https://example.org/" + "x" * 30  # The choice must not depend on the real one.


class Homework(NamedTuple):
    words: Sequence[WordLine]  # all of the week's
    box: float  # for its age
    name: str = ""  # of the week, in a term

    def lines(self, ladders: Sequence[LadderItem]) -> list[WordLine]:
        """For the words that are in no blank. Those with clues come first."""
        blanks = {word for ladder in ladders for word in ladder.missing}
        others = (line for line in self.words if line.word not in blanks)
        return sorted(others, key=lambda line: not line.clue)

    def title(self, ladders: Sequence[LadderItem], settings: PrintSettings) -> str:
        title = settings.title or (tr("Spelling ladders") if ladders else tr("Spelling practice"))
        return f"{title} · {self.name}" if self.name else title


def spelling_sheets(
    homework: Homework,
    ladders: Sequence[LadderItem],
    settings: PrintSettings,
    address: str,
    has_names: bool,
) -> list[PagePlan]:
    """The boxes may be smaller than the age's, if that saves every child a page."""
    words = [line.written for line in homework.words]
    has_hidden = ladders or any(line.clue for line in homework.words)
    is_listed = settings.learn and has_hidden and len(words) <= MOST_WORDS_TO_LEARN
    blank = PagePlan(range(0), tr("Sheet: spelling words"), "?", False, settings.per_page)
    blank = blank._replace(to_learn=words if is_listed else (), names=["?"] * has_names)
    room = heading(blank, settings)[1]
    labels = [label_for(ladder, "", address, room, _SMALL_QR) for ladder in ladders]
    tight = blank.per_page if any(label.artwork.warnings for label in labels) else _SMALL_QR
    tries = (
        _flow(
            blank._replace(per_page=blank.per_page if share == 1 else tight),
            ladders,
            homework.lines(ladders),
            max(homework.box * share, _SMALLEST_BOX),
            settings,
            address,
        )
        for share in _PAPER_SAVING
    )
    return min(tries, key=len)


def for_one_page(
    homework: Homework, ladders: list[LadderItem], spare: list[LadderItem], settings: PrintSettings
) -> list[LadderItem]:
    """The ladders, less any `spare` ones that keep an ordinary week from fitting one page.

    Their words get lines instead, but most of the words that fit a ladder must stay in one.
    """
    words = {line.word for line in homework.words}
    if len(words) > _ORDINARY_WEEK:
        return ladders

    def worth(ladder: LadderItem) -> tuple[int, int]:
        return len(words.intersection(ladder.missing)), -len(ladder.words)

    def laddered(some: list[LadderItem]) -> int:
        return sum(worth(ladder)[0] for ladder in some)

    address, waiting = _USUAL_ADDRESS if settings.qr else "", sorted(spare, key=worth)
    for count in range(len(waiting) + 1):
        kept = [ladder for ladder in ladders if ladder not in waiting[:count]]
        if 2 * laddered(kept) <= laddered(ladders):
            break
        if len(spelling_sheets(homework, kept, settings, address, has_names=True)) == 1:
            return kept
    return ladders


def _flow(
    blank: PagePlan,
    ladders: Sequence[LadderItem],
    lines: Sequence[WordLine],
    box: float,
    settings: PrintSettings,
    address: str,
) -> list[PagePlan]:
    """Each ladder takes only the height that it needs."""
    body = heading(blank, settings)[1]
    labels = [label_for(ladder, "", address, body, blank.per_page) for ladder in ladders]
    pairs = list(zip(ladders, labels, strict=True))
    box = min([box, *(ladder.largest_box(label.area, key=False) for ladder, label in pairs)])
    ladders = [replace(ladder, box=box) for ladder in ladders]
    heights = [
        max(each.height, label.height, label.area.y - body.y + each.least_height)
        for each, label in zip(ladders, labels, strict=True)
    ]
    strips, count = line_strips(lines, box), len(ladders)
    every = [height + GAP for height in heights] + [strip.height for strip in strips]
    # At the top of a page, a line has its columns' headings again.
    as_first = every[:count] + [line_strips([line], box)[0].height for line in lines]
    plans = []
    for page in pagefuls(every, body.height + _INTO_THE_MARGIN, as_first):
        start, stop = min(page.start, count), min(page.stop, count)
        some = lines[page.start - start : page.stop - stop]
        plans.append(
            blank._replace(
                numbers=range(start + 1, stop + 1),
                instruction=ladders[0].instruction if start < stop else line_instruction(some),
                items=ladders[start:stop],
                heights=heights[start:stop],
                strips=line_strips(some, box),
                names=(),
            )
        )
    return plans
