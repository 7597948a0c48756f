"""Links for other people."""

from typing import Any

from mazeladder.addresses import is_public, read_public_url
from mazeladder.errors import InputError
from mazeladder.links import read_link
from mazeladder.paper.qr import qr_code as make_qr_code


def public_address(here: str, typed: str, built: str) -> dict[str, Any]:
    """This page's own address if others can use it; else the teacher's; else the build's."""
    if is_public(here):
        return {"address": here, "isOwn": True}
    return {"address": read_public_url(typed) or read_public_url(built), "isOwn": False}


def qr_code(text: str) -> dict[str, Any] | None:
    code = make_qr_code(text)
    return code._asdict() if code else None


def fragment_of(pasted: str) -> str:
    """The part of a link from any copy that this copy can open."""
    fragment = "".join("".join(pasted.partition("#")[1:]).split())  # Mail breaks long lines.
    if not read_link(fragment).tab:
        raise InputError("That is not one of our links. They have a part such as #/maze in them.")
    return fragment
