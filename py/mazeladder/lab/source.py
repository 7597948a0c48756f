"""A student's code, from a file as people save it, or in a link."""

from mazeladder.decoding import decode, decode_file
from mazeladder.errors import InputError
from mazeladder.packing import pack, unpack

LARGEST_CODE = 100_000  # bytes, in the page
CODE_LIMIT = f"The limit is {LARGEST_CODE // 1000} KB."


def decode_code(data: bytes) -> str:
    # In an older encoding, only comments and strings can come out wrong.
    text = decode_file(data, otherwise="cp1252")
    if text is None:
        raise InputError("This is not plain text. Save the code as a .py file.")
    return _plain_line_ends(text)


def pack_code(code: str) -> str | None:
    """The value of a link's `code` field, or None if there is too much."""
    data = code.encode(errors="replace")
    return pack(data) if len(data) <= LARGEST_CODE else None


def unpack_code(packed: str) -> str:
    data = unpack(packed, LARGEST_CODE)
    if data and len(data) > LARGEST_CODE:
        raise InputError(f"The code in this link is too large. {CODE_LIMIT}", "code")
    code = None if data is None else decode(data, "utf-8")
    if code is None:
        raise InputError("The code in this link is damaged or cut short. Ask for it again.", "code")
    return _plain_line_ends(code)


def _plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
