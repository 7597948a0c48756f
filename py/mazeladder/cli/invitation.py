"""What `mazeladder serve` prints: where the site is, and a QR code for pupils to scan."""

import os
import socket
import sys
from itertools import zip_longest

import segno

from mazeladder.links.addresses import is_public
from mazeladder.messages import tr
from mazeladder.paper.qr import QUIET_MODULES

LOOPBACK, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
_NOWHERE = ("198.51.100.1", 9)  # Set aside for examples (RFC 5737), so it is nobody's.

# Colours 16 and 231 are black and white in every terminal, whatever its theme.
_BLACK_INK, _BLACK_PAPER, _WHITE_PAPER = "\x1b[38;5;16m", "\x1b[48;5;16m", "\x1b[48;5;231m"
_PLAIN = "\x1b[0m"
_HALF_BLOCKS = " ▄▀█"  # Each shows two squares of the code, one above the other.


def invitation(host: str, port: int) -> list[str]:
    """The lines to print, for a server that listens on `host`."""
    reachable = _own_address() if host == EVERY_ADDRESS else host
    address = f"http://{reachable}:{port}/"
    lines = [tr("Mazes & Ladders is at {address} (Ctrl+C stops)", address=address)]
    if is_public(address):
        lines += _qr_lines(address)
        lines.append(tr("On the same network, scan this code or type {address}", address=address))
    elif host == EVERY_ADDRESS:
        lines.append(
            tr(
                "No network address was found for this computer. Join a network and start again, "
                "or give the address from its network settings after --host."
            )
        )
    return lines


def _own_address() -> str:
    """Connecting a UDP socket sends nothing: it only picks the address that it would send from."""
    try:
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.connect(_NOWHERE)
            address: str = probe.getsockname()[0]
    except OSError:
        return LOOPBACK
    return LOOPBACK if address == EVERY_ADDRESS else address


def _qr_lines(text: str) -> list[str]:
    if sys.platform == "win32":
        os.system("")  # Running any command turns on colours in the old console.
    rows = list(segno.make_qr(text, error="L").matrix_iter(border=QUIET_MODULES))
    if _can_print(_HALF_BLOCKS):
        pairs = zip_longest(rows[::2], rows[1::2], fillvalue=rows[0])
        lines = [
            "".join(_HALF_BLOCKS[2 * upper + lower] for upper, lower in zip(*pair, strict=True))
            for pair in pairs
        ]
    else:  # Coloured spaces make a code that is twice as large.
        squares = (f"{_WHITE_PAPER}  ", f"{_BLACK_PAPER}  ")
        lines = ["".join(squares[is_dark] for is_dark in row) for row in rows]
    return [f"{_BLACK_INK}{_WHITE_PAPER}{line}{_PLAIN}" for line in lines]


def _can_print(text: str) -> bool:
    return b"?" not in text.encode(sys.stdout.encoding if sys.stdout else "ascii", "replace")
