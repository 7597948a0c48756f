"""Telling a child's name from the details that a register writes after it."""

import re

from mazeladder.paper.fonts import is_wide
from mazeladder.text.lines import one_line
from mazeladder.text.rows import NUMBERING

# A note, a date, a code or an address, and all that follows it.
_DETAILS = re.compile(r"(?s)([(（\[:：;；|\t\n]|\s[-–—]\s|(?<!\S)[^\s(（]*[\d@]).*")
_PARTICLE = re.compile(
    r"d[aeiou]s?|de[lnr]|della|v[ao]n|l[aeo]s?|bin|binti|[ae]l|y|(d|al|el)['’-].+"
)
_NOBODY = re.compile(r"(?i)n/a|none|null|[-–—?]+")


def name_and_details(cell: str) -> tuple[str, str]:
    text = "" if _NOBODY.fullmatch(cell) else NUMBERING.sub("", cell[:1000])
    end = details.start() if (details := _DETAILS.search(text)) else len(text)
    words = one_line(text[:end]).strip(", ").split()
    # After a whole name, words such as "nut allergy" or "SEN" are not more of it.
    is_whole = len(words) > 2 and all(
        word[0].isupper() and not word.isupper() for word in words[:2]
    )
    count = next(
        (at for at in range(2, len(words)) if is_whole and _is_note(words[at])), len(words)
    )
    return " ".join(words[:count]), " ".join([*words[count:], one_line(text[end:])]).strip()


def _is_note(word: str) -> bool:
    return _is_small(word) or bool(re.fullmatch(r"(?!I+$)[A-Z]{1,4}", word))


def _is_small(word: str) -> bool:
    return word.islower() and not _PARTICLE.fullmatch(word)


def is_east_asian(text: str) -> bool:
    """Such a name has its family name first, and no space."""
    return all(map(is_wide, text))


def is_name(cell: str) -> bool:
    """Whether it is written as a name is, with capitals, and holds nothing else."""
    name, details = name_and_details(cell)
    is_initial = len(name) < 2 and name.isascii()
    return not (details or is_initial or any(map(_is_small, name.split())))


def is_one_name(cell: str) -> bool:
    """Such as "Li" or "van der Berg"."""
    return sum(not _PARTICLE.fullmatch(word) for word in cell.split()) == 1
