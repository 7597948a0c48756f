"""A word ladder on a worksheet."""

from collections.abc import Iterator

from mazeladder.jobs import Job, Progress
from mazeladder.ladder.answer import counted_steps, find_answer
from mazeladder.ladder.par import Puzzle
from mazeladder.links.link import write_link
from mazeladder.messages import listed, plural, tr
from mazeladder.paper.marks import (
    CAPITAL_HEIGHT,
    Boxes,
    Lines,
    Mark,
    Rect,
    Text,
    fitted,
    outline,
    text_width,
    wrapped,
)
from mazeladder.paper.strokes import line_through
from mazeladder.words.letters import changed_letter, letters
from mazeladder.words.word_list import bundled_list
from mazeladder.worksheets.ladder_help import LadderHelp
from mazeladder.worksheets.layout.item import Artwork

SMALLEST_BOX = 6  # in millimetres: a child's letter needs this much room
SMALLEST_CLUE = 2.4
_LARGEST_BOX = 24
_FEWEST_BOXES_ACROSS = 6.5  # so that a short ladder does not dwarf its neighbours
_HEADROOM = 2
_GAP = 0.25  # in boxes: between two rungs, and between a rung and a rail
_SHADE = 0.9  # behind the letters that are given
_CLUE_SHARE = 0.48  # of the width
_LINE_SPACING = 1.15


class LadderItem:
    def __init__(self, puzzle: Puzzle, help: LadderHelp) -> None:
        self.words, self.help = puzzle.answer, help
        self.missing = help.missing(puzzle.answer)
        answer = find_answer(puzzle.settings, bundled_list("full"))
        self.other_answers, self.another = help.other_answers(puzzle.answer, answer)
        self.is_only_ladder = answer.count == 1
        self.link = write_link("ladder", puzzle.to_fields())
        self.code = f"{self.words[0]}-{self.words[-1]}"
        self.caption = counted_steps(puzzle.par)
        self.instruction = (
            tr(
                "Go from top to bottom. Change the letter in the thick box at each step to make a "
                "real word."
            )
            if help.mark
            else tr("Go from top to bottom. Change one letter at each step to make a real word.")
        )

    def draw(self, area: Rect, key: bool) -> Job[Artwork]:
        yield Progress(tr("Drawing a ladder"), 0)
        area = area._replace(y=area.y + _HEADROOM, height=area.height - _HEADROOM)
        footer = self._key_note() if key else self._word_bank()
        footer_size = min(max(area.height / 24, 3.2), 5.5)
        footer_room = (1.3 + 1.3 * len(footer)) * footer_size if footer else 0
        clues = {word: self.help.clues[word] for word in self.missing if word in self.help.clues}
        clue_room = area.width * _CLUE_SHARE if clues else 0

        across = len(letters(self.words[0])) + 2 * _GAP
        down = len(self.words) * (1 + _GAP) + _GAP
        box = min(
            (area.width - clue_room) / across,
            (area.height - footer_room) / down,
            area.width / _FEWEST_BOXES_ACROSS,
            _LARGEST_BOX,
        )
        left = area.x + (area.width - clue_room - across * box) / 2
        top = area.y + (area.height - footer_room - down * box) / 3
        frame = Rect(left, top, across * box, down * box)

        rails = [line_through([(x, frame.y), (x, frame.bottom)]) for x in (frame.x, frame.right)]
        marks: list[Mark] = [Lines(rails, _thick(box))]
        warnings = []
        for step, word in enumerate(self.words):
            row = Rect(left, top + (_GAP + step * (1 + _GAP)) * box, frame.width, box)
            marks += self._rung(step, row, key)
            if word in clues:
                beside = Rect(row.right + 2.5, row.y, area.right - row.right - 2.5, box)
                lines = _clue(clues[word], beside)
                marks += lines
                if lines[0].size < SMALLEST_CLUE:
                    warnings.append(
                        tr("Some clues are tiny. Shorten them, or put fewer on a page.")
                    )
        for index, line in enumerate(footer):
            below = frame.bottom + (0.7 + 1.3 * index) * footer_size
            strip = Rect(area.x, below, area.width, 1.8 * footer_size)
            marks += _footer(line, footer_size, strip, has_border=not key)
        if box < SMALLEST_BOX:
            warnings.append(
                tr(
                    "Some letter boxes are under {limit} mm wide, which is too small to write in. "
                    "Choose fewer on a page.",
                    limit=SMALLEST_BOX,
                )
            )
        return Artwork(marks, () if key else warnings)

    def _rung(self, step: int, row: Rect, key: bool) -> Iterator[Mark]:
        word, box = self.words[step], row.height
        is_given, middle = word not in self.missing, row.y + box / 2
        parts = letters(word)
        boxes = [Rect(row.x + (_GAP + at) * box, row.y, box, box) for at in range(len(parts))]
        if is_given:
            yield Boxes(boxes, _SHADE)
        yield Lines(list(map(outline, boxes)), max(0.3, box / 45))
        joints = (row.x, boxes[0].x), (boxes[-1].right, row.right)
        yield Lines([line_through([(a, middle), (b, middle)]) for a, b in joints], _thick(box) / 2)
        changed = changed_letter(self.words[step - 1], word) if step else None
        if changed is not None and (key or self.help.mark):
            yield Lines([outline(boxes[changed])], _thick(box))
        if is_given or key:
            size = 0.66 * box
            # Small letters sit lower than capitals.
            baseline = middle + 0.4 * CAPITAL_HEIGHT * size
            for letter, place in zip(parts, boxes, strict=True):
                yield Text(place.x + box / 2, baseline, letter, size, is_given, "middle")

    def _word_bank(self) -> list[str]:
        has_bank = self.help.bank and self.missing
        return [tr("Word bank: {words}", words=listed(sorted(self.missing)))] if has_bank else []

    def _key_note(self) -> list[str]:
        if self.is_only_ladder:
            return [tr("The only answer this short in our word list.")]
        if not self.other_answers:
            return [tr("No other answer this short fits the help.")]
        if self.other_answers == 1:
            lead = tr("1 other answer fits:")
        else:
            lead = plural(
                "{count:,} other answer fits, such as:",
                "{count:,} other answers fit, such as:",
                self.other_answers,
            )
        return [lead, listed(self.another[1:-1])]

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
        yield Lines([outline(strip._replace(x=middle - width / 2, width=width))])


def _clue(text: str, room: Rect) -> list[Text]:
    """The clue in the largest type that fits beside its rung."""
    size = min(max(room.height / 3.5, 3.2), 5)
    most = room.height * 1.15  # It may reach into the gaps between rungs.
    while len(lines := wrapped(text.split(), size, room.width)) * size * _LINE_SPACING > most:
        size *= 0.92
    pitch = size * _LINE_SPACING
    first = room.y + room.height / 2 - (len(lines) - 1) * pitch / 2 + 0.32 * size
    return [
        fitted(Text(room.x, first + index * pitch, line, size), room.width)
        for index, line in enumerate(lines)
    ]
