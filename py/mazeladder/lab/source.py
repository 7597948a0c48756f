"""A student's code, from a file as people save it, or in a link."""

from contextlib import suppress

from mazeladder.errors import InputError
from mazeladder.links.packing import pack, unpack
from mazeladder.messages import tr
from mazeladder.text.decoding import decode

LARGEST_CODE = 100_000  # bytes, in the page


def check_length(data: bytes) -> None:
    if len(data) > LARGEST_CODE:
        raise InputError(
            tr("That file is too large. The limit is {limit} KB.", limit=LARGEST_CODE // 1000)
        )


def decode_code(data: bytes) -> str:
    # In an older encoding, only comments and strings can come out wrong.
    try:
        return _plain_line_ends(decode(data).text)
    except InputError:
        raise InputError(tr("This is not plain text. Save the code as a .py file.")) from None


def pack_code(code: str) -> str | None:
    """The value of a link's `code` field, or None if there is too much."""
    data = code.encode(errors="replace")
    return pack(data) if len(data) <= LARGEST_CODE else None


def unpack_code(packed: str) -> str:
    data = unpack(packed, LARGEST_CODE)
    if data and len(data) > LARGEST_CODE:
        raise InputError(
            tr(
                "The code in this link is too large. The limit is {limit} KB.",
                limit=LARGEST_CODE // 1000,
            ),
            "code",
        )
    if data is not None and 0 not in data:
        with suppress(UnicodeDecodeError):
            return _plain_line_ends(data.decode("utf-8-sig"))
    raise InputError(tr("The code in this link is damaged or cut short. Ask for it again."), "code")


def _plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
