"""What a word is, and what its letters are."""

import unicodedata


def normalise_word(text: str) -> str:
    """One spelling, whatever the case and the stray spaces."""
    return unicodedata.normalize("NFC", "".join(text.split()).lower())


def changed_letter(before: str, after: str) -> int:
    """Where two neighbouring words differ."""
    return next(index for index, (a, b) in enumerate(zip(before, after, strict=True)) if a != b)
