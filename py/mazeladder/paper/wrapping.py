"""Breaking text into lines, whether or not its language has spaces between words."""

from collections.abc import Iterator

from grapheme import graphemes

from mazeladder.paper.fonts import is_wide
from mazeladder.paper.marks import text_width

_NEVER_FIRST = "，。、；：？！）》」』】”’…·ー々,.;:?!)%" + "ะาำๆฯະາຳໆ"
_NEVER_LAST = "（《「『【“‘(" + "เแโใไເແໂໃໄ"
# Thai, Lao, Myanmar and Khmer. It would take a dictionary to find where their words end.
_UNSPACED = (range(0x0E00, 0x0F00), range(0x1000, 0x10A0), range(0x1780, 0x1800))
_HANGUL = range(0xAC00, 0xD7A4)  # Korean is wide, but has spaces.


def wrapped(text: str, size: float, room: float, bold: bool = False) -> list[str]:
    """Lines that each hold as much as fits. A word that is longer than a line is left whole."""
    lines: list[str] = []
    for word in text.split():
        is_too_long = text_width(word, size, bold) > room
        for at, part in enumerate(_unbreakable(word, is_too_long)):
            longer = f"{lines[-1]}{'' if at else ' '}{part}" if lines else ""
            if longer and text_width(longer, size, bold) <= room:
                lines[-1] = longer
            else:
                lines.append(part)
    return lines


def _unbreakable(word: str, is_too_long: bool) -> Iterator[str]:
    """The parts between which a line may end."""

    def may_end_line(letter: str) -> bool:
        code = ord(letter[0])
        is_unspaced = is_too_long and any(code in script for script in _UNSPACED)
        return is_unspaced or (is_wide(letter[0]) and code not in _HANGUL)

    part = before = ""
    for letter in [word] if word.isascii() else graphemes(word):
        is_held = not before or before in _NEVER_LAST or letter in _NEVER_FIRST
        if not is_held and (may_end_line(before) or may_end_line(letter)):
            yield part
            part = ""
        part, before = part + letter, letter
    yield part
