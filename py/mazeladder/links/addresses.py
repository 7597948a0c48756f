"""The address that goes before a link, so that it works on someone else's computer."""

import re

from mazeladder.errors import InputError, quoted
from mazeladder.messages import tr

_ADDRESS = re.compile(r"https?://(?P<host>[\w.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?(/\S*)?", re.I)
_ONLY_HERE = re.compile(r"(.*\.)?localhost\.?|127(\.[0-9]+){1,3}|0\.0\.0\.0|\[[0:]+1?\]", re.I)
_LONGEST_ADDRESS = 250


def is_public(address: str) -> bool:
    """A file's address or a loopback one is no use to anyone else."""
    match = _ADDRESS.fullmatch(address)
    return bool(match and not _ONLY_HERE.fullmatch(match["host"]))


def read_public_url(text: str) -> str:
    """The site's address as a teacher types or pastes it. Empty stays empty."""
    address = re.split(r"[?#]", text.strip())[0]
    if not address:
        return ""
    if "://" not in address:
        address = f"https://{address}"
    if len(address) > _LONGEST_ADDRESS or not address.isprintable() or not is_public(address):
        raise InputError(
            tr(
                "{text} is not an address that other computers can open. Use one such as "
                "https://example.org/mazes/.",
                text=quoted(text),
            ),
            "public-url",
        )
    return address if address.endswith(("/", ".html", ".htm")) else f"{address}/"
