"""A word ladder of either kind on a worksheet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from mazeladder.jobs import Job, Progress
from mazeladder.ladder.clued.ladder import Prompt
from mazeladder.ladder.clued.moves import new_letter
from mazeladder.messages import Lazy, listed, tr
from mazeladder.paper.direction import has_right_to_left
from mazeladder.paper.marks import (
    CAPITAL_HEIGHT,
    Boxes,
    Lines,
    Mark,
    Rect,
    Text,
    fitted,
    outline,
    rounded_outline,
    text_width,
)
from mazeladder.paper.strokes import line_through
from mazeladder.words.letters import letters
from mazeladder.worksheets.ladder_help import LadderHelp
from mazeladder.worksheets.layout.clue_text import SMALLEST_CLUE, clue_size, prompt_marks
from mazeladder.worksheets.layout.item import Artwork

SMALLEST_BOX = 6  # in millimetres: a child's letter needs this much room
PITCH = 1.15  # in boxes, from one rung to the next
_TIGHTEST_PITCH, _LOOSEST_PITCH = 1.03, 1.4
_RAIL_GAP = 0.22  # in boxes
_SHADE = 0.9  # behind the letters that are given
_CLUE_SHARE = 0.42  # of the width, at least
_FOOTER_SIZE = 3.4


@dataclass(frozen=True)
class LadderItem:
    words: tuple[str, ...]
    missing: Sequence[str]
    prompts: Mapping[str, Prompt]  # by missing word
    help: LadderHelp
    instruction: str
    link: str
    box: float  # the side of a letter's box
    title: str = ""  # stands beside the first word
    code: str = ""
    caption: str = ""
    key_note: Sequence[str] = ()  # on other answers, or which words are spelling words
    is_narrow: bool = False

    @property
    def height(self) -> float:
        """What it needs on a sheet."""
        return self._rows(PITCH) * self.box + self._footer_room(key=False)

    @property
    def least_height(self) -> float:
        """With its rungs all but touching."""
        return self._rows(_TIGHTEST_PITCH) * self.box + self._footer_room(key=False)

    def largest_box(self, area: Rect, key: bool) -> float:
        width = area.width * (1 - _CLUE_SHARE if self.prompts else 1)
        return min(
            width / self._columns, (area.height - self._footer_room(key)) / self._rows(PITCH)
        )

    def draw(self, area: Rect, key: bool) -> Job[Artwork]:
        yield Progress(tr("Drawing a ladder"), 0)
        box, spare = self.box, area.height - self._footer_room(key)
        pitch = min(spare / box / (len(self.words) + 0.15), _LOOSEST_PITCH)
        width = self._columns * box
        left = area.x + (1 if self.prompts or self.title else (area.width - width) / 2)
        frame = Rect(left, area.y, width, self._rows(pitch) * box)
        rails = [line_through([(x, frame.y), (x, frame.bottom)]) for x in (frame.x, frame.right)]
        marks: list[Mark] = [Lines(rails, _thick(box))]
        rooms = []
        for step, word in enumerate(self.words):
            row = Rect(left, frame.y + (0.075 + step) * pitch * box, width, pitch * box)
            marks += self._rung(step, row, key)
            beside = row._replace(x=row.right + 3, width=area.right - row.right - 3)
            if word in self.prompts:
                rooms.append((self.prompts[word], beside))
            elif self.title and not step:
                size = 1.3 * clue_size(box)
                baseline = row.y + row.height / 2 + 0.32 * size
                marks.append(fitted(Text(beside.x, baseline, self.title, size, True), beside.width))
        marks += prompt_marks(rooms, box)
        warnings = self._warnings(marks)
        for index, line in enumerate(self._footer(key)):
            below = frame.bottom + (0.6 + 1.3 * index) * _FOOTER_SIZE
            strip = Rect(area.x, below, area.width, 1.8 * _FOOTER_SIZE)
            marks += _footer(line, _FOOTER_SIZE, strip, has_border=not key)
        return Artwork(marks, () if key else warnings)

    @property
    def _columns(self) -> float:
        return max(len(letters(word)) for word in self.words) + 2 * _RAIL_GAP

    def _rows(self, pitch: float) -> float:
        return (len(self.words) + 0.15) * pitch

    def _footer(self, key: bool) -> Sequence[str]:
        if key:
            return self.key_note
        has_bank = self.help.bank and self.missing
        return [tr("Word bank: {words}", words=listed(sorted(self.missing)))] if has_bank else []

    def _footer_room(self, key: bool) -> float:
        lines = len(self._footer(key))
        return (1.2 + 1.3 * lines) * _FOOTER_SIZE if lines else 0

    def _rung(self, step: int, row: Rect, key: bool) -> Iterator[Mark]:
        word, box = self.words[step], self.box
        is_given, middle = word not in self.missing, row.y + row.height / 2
        parts = letters(word)
        left = row.x + (row.width - len(parts) * box) / 2
        boxes = [Rect(left + at * box, middle - box / 2, box, box) for at in range(len(parts))]
        ends = (boxes[0].x, boxes[-1].right)
        if has_right_to_left(word):
            boxes.reverse()
        if is_given:
            yield Boxes(boxes, _SHADE)
        yield Lines(list(map(outline, boxes)), max(0.3, box / 45))
        joints = (row.x, ends[0]), (ends[1], row.right)
        yield Lines([line_through([(a, middle), (b, middle)]) for a, b in joints], _thick(box) / 2)
        changed = new_letter(self.words[step - 1], word) if step else None
        if changed is not None and (key or self.help.mark):
            yield Lines([outline(boxes[changed])], _thick(box))
        if is_given or key:
            size = 0.66 * box
            # Small letters sit lower than capitals.
            baseline = middle + 0.4 * CAPITAL_HEIGHT * size
            for letter, place in zip(parts, boxes, strict=True):
                yield Text(place.x + box / 2, baseline, letter, size, is_given, "middle")

    def _warnings(self, marks: list[Mark]) -> list[Lazy]:
        warnings = []
        if any(isinstance(mark, Text) and mark.size < SMALLEST_CLUE for mark in marks):
            warnings.append(Lazy("Some clues are tiny. Shorten them, or put fewer on a page."))
        if self.box < SMALLEST_BOX:
            warnings.append(
                Lazy(
                    "Some letter boxes are under {limit} mm wide, which is too small to write in. "
                    "Choose fewer on a page.",
                    limit=SMALLEST_BOX,
                )
            )
        return warnings

    @staticmethod
    def name(number: int) -> str:
        return tr("Ladder {number}", number=number)

    @staticmethod
    def describe_page(first: int, last: int, key: bool) -> str:
        if first == last:
            return (
                tr("Answer key: ladder {first}", first=first)
                if key
                else tr("Sheet: ladder {first}", first=first)
            )
        return (
            tr("Answer key: ladders {first} to {last}", first=first, last=last)
            if key
            else tr("Sheet: ladders {first} to {last}", first=first, last=last)
        )


def _thick(box: float) -> float:
    return max(0.9, box / 13)


def _footer(text: str, size: float, strip: Rect, has_border: bool) -> Iterator[Mark]:
    middle, baseline = strip.x + strip.width / 2, strip.y + strip.height / 2 + 0.32 * size
    line = fitted(Text(middle, baseline, text, size, align="middle"), strip.width - 1.5 * size)
    yield line
    if has_border:
        width = text_width(text, line.size) + 1.5 * size
        yield Lines([rounded_outline(strip._replace(x=middle - width / 2, width=width), size / 2)])
