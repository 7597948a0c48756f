"""What stands beside an empty rung: a picture, what to do, and the clue."""

from collections.abc import Iterator

from mazeladder.ladder.clued.ladder import Prompt
from mazeladder.paper.marks import Mark, Picture, Rect, Text, fitted, wrapped

SMALLEST_CLUE = 2.4
_INSTRUCTION = 0.82  # of the clue's size
_LINE_SPACING = 1.14


def clue_size(box: float) -> float:
    """Younger children have larger boxes, and need larger type."""
    return min(max(0.3 * box + 0.8, 3.2), 5.6)


def prompt_marks(prompt: Prompt, room: Rect, box: float, has_pictures: bool) -> Iterator[Mark]:
    """In the largest type that fits. If any rung has a picture, every rung leaves room for one."""
    middle = room.y + room.height / 2
    if prompt.picture:
        yield Picture(room.x, middle - box / 2, box, prompt.picture)
    if has_pictures:
        room = room._replace(x=room.x + box + 2.5, width=room.width - box - 2.5)
    size = clue_size(box)
    while _height(lines := _lines(prompt, size, room)) > 0.96 * room.height:
        size *= 0.95
    top = middle - _height(lines) / 2
    for line in lines:
        yield fitted(line._replace(y=top + 0.88 * line.size), room.width)
        top += line.size * _LINE_SPACING


def _lines(prompt: Prompt, size: float, room: Rect) -> list[Text]:
    lines = [Text(room.x, 0, line, size) for line in wrapped(prompt.clue.split(), size, room.width)]
    first = Text(room.x, 0, prompt.instruction, size * _INSTRUCTION, bold=True)
    return [first, *lines] if prompt.instruction else lines


def _height(lines: list[Text]) -> float:
    return sum(line.size for line in lines) * _LINE_SPACING
