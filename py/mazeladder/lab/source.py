"""A Python file as people save it."""

from mazeladder.decoding import decode, unicode_encoding
from mazeladder.errors import InputError


def decode_code(data: bytes) -> str:
    # In an older encoding, only comments and strings can come out wrong.
    text = decode(data, unicode_encoding(data) or "cp1252")
    if text is None:
        raise InputError("This is not a text file. Save the code as a plain .py file.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
