"""Turning a user's file into text."""

import codecs


def decode_file(data: bytes, otherwise: str) -> str | None:
    """The text of a file in Unicode, or else in the one older encoding that is likely."""
    return decode(data, unicode_encoding(data) or otherwise)


def unicode_encoding(data: bytes) -> str | None:
    """Which kind of Unicode a file is in, or None if it is older than that."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or _utf16_order(data):
        return "utf-16"
    if data.startswith(codecs.BOM_UTF8) or decode(data, "utf-8") is not None:
        return "utf-8"
    return None


def decode(data: bytes, encoding: str) -> str | None:
    """The text, or None if these bytes are not text in that encoding."""
    if encoding == "utf-16" and not data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = _utf16_order(data) or "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        return None
    if "\0" in text:
        return None
    return text.lstrip("\ufeff").removesuffix("\x1a")  # Old programs end a file with Ctrl+Z.


def _utf16_order(data: bytes) -> str | None:
    """With no mark at the start, UTF-16 shows itself by a zero beside each plain character."""
    even, odd = data[:4000:2].count(0), data[1:4000:2].count(0)
    if max(even, odd) * 20 <= len(data[:4000]) or min(even, odd) * 4 > max(even, odd):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"
