"""A rectangle of yes and no, small enough to travel in a link."""

import re
from typing import NamedTuple, Self

from mazeladder.errors import InputError
from mazeladder.limits import MOST_SQUARE_CELLS
from mazeladder.links.packing import pack, unpack
from mazeladder.messages import plural, tr

_TO_DIGITS, _FROM_DIGITS = bytes.maketrans(b"\0\1", b"01"), bytes.maketrans(b"01", b"\0\1")


class Bitmap(NamedTuple):
    columns: int
    rows: int
    bits: bytes  # a 0 or a 1 for each place, row by row

    def pack(self) -> str:
        """Such as "20x15.eNpj…": the bits as one big-endian number, in zlib, in base64url."""
        number = int(self.bits.translate(_TO_DIGITS), 2)
        packed = pack(number.to_bytes((len(self.bits) + 7) // 8, "big"))
        return f"{self.columns}x{self.rows}.{packed}"

    @classmethod
    def unpack(cls, text: str, field: str, most: int = MOST_SQUARE_CELLS) -> Self:
        """Unpacks no more than the size says, and refuses a size of over `most` places."""
        damaged = InputError(
            tr("This link is damaged: its {field} is cut short or changed.", field=field), field
        )
        match = re.fullmatch(r"([1-9][0-9]{0,8})x([1-9][0-9]{0,8})\.([\w-]+)", text, re.ASCII)
        if not match:
            raise damaged
        columns, rows = int(match[1]), int(match[2])
        places = columns * rows
        if places > most:
            raise InputError(
                plural(
                    "This {field} is too big. The limit is {count:,} cell.",
                    "This {field} is too big. The limit is {count:,} cells.",
                    most,
                    field=field,
                ),
                field,
            )
        length = (places + 7) // 8
        data = unpack(match[3], length) or b""
        number = int.from_bytes(data, "big")
        if len(data) != length or number >> places:
            raise damaged
        return cls(columns, rows, f"{number:0{places}b}".encode().translate(_FROM_DIGITS))
