"""What stands beside an empty rung: a picture, what to do, and the clue."""

from collections.abc import Iterator, Sequence

from mazeladder.ladder.clued.ladder import Prompt
from mazeladder.paper.marks import Mark, Picture, Rect, Text, fitted
from mazeladder.paper.wrapping import wrapped

SMALLEST_CLUE = 2.4
_INSTRUCTION = 0.82  # of the clue's size
_LINE_SPACING = 1.14
_MOST_FILLED = 0.9  # of a rung's height, so that a gap shows which rung a line belongs to
_MOST_SHRUNK = 0.8


def clue_size(box: float) -> float:
    """Younger children have larger boxes, and need larger type."""
    return min(0.2 * box + 2.2, 5.8)


def prompt_marks(rooms: Sequence[tuple[Prompt, Rect]], box: float) -> Iterator[Mark]:
    """In one size of type, but for a very long clue. All leave room for a picture, if one has."""
    indent = box + 2.5 if any(prompt.picture for prompt, _ in rooms) else 0
    texts = [
        (each, room._replace(x=room.x + indent, width=room.width - indent)) for each, room in rooms
    ]
    sizes = [_largest_size(prompt, room, clue_size(box)) for prompt, room in texts]
    shared = max(min(sizes, default=0), _MOST_SHRUNK * clue_size(box))
    for (prompt, room), size in zip(texts, sizes, strict=True):
        middle = room.y + room.height / 2
        if prompt.picture:
            yield Picture(room.x - indent, middle - box / 2, box, prompt.picture)
        lines = _lines(prompt, min(size, shared), room)
        top = middle - _height(lines) / 2
        for line in lines:
            yield fitted(line._replace(y=top + 0.88 * line.size), room.width)
            top += line.size * _LINE_SPACING


def _largest_size(prompt: Prompt, room: Rect, size: float) -> float:
    while _height(_lines(prompt, size, room)) > _MOST_FILLED * room.height:
        size *= 0.96
    return size


def _lines(prompt: Prompt, size: float, room: Rect) -> list[Text]:
    lines = [Text(room.x, 0, line, size) for line in wrapped(prompt.clue, size, room.width)]
    first = Text(room.x, 0, prompt.instruction, size * _INSTRUCTION, bold=True)
    return [first, *lines] if prompt.instruction else lines


def _height(lines: list[Text]) -> float:
    return sum(line.size for line in lines) * _LINE_SPACING
