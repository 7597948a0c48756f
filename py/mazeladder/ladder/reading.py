"""Reading a word list that a user saved."""

import codecs
import re

from mazeladder.errors import InputError


def read_words(data: bytes) -> list[str]:
    """The words in a file, as they are written there."""
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("This word list is not UTF-8 text. Save it as UTF-8.", "words") from None
    return re.findall(r"[^\s,;\"]+", text)
