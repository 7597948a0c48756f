"""Links for other people."""

from typing import TypedDict

from mazeladder.bridge.calls import call
from mazeladder.errors import InputError
from mazeladder.links.addresses import is_public, read_public_url
from mazeladder.links.link import read_link
from mazeladder.messages import tr
from mazeladder.paper.qr import qr_code as make_qr_code


class PublicAddress(TypedDict):
    address: str  # empty if there is none
    isOwn: bool


class QrCode(TypedDict):
    side: int
    runs: list[tuple[int, int, int]]


@call
def public_address(here: str, typed: str, built: str) -> PublicAddress:
    """This page's own address if others can use it; else the teacher's; else the build's."""
    if is_public(here):
        return {"address": here, "isOwn": True}
    return {"address": read_public_url(typed) or read_public_url(built), "isOwn": False}


@call
def qr_code(text: str) -> QrCode | None:
    code = make_qr_code(text)
    return {"side": code.side, "runs": code.runs} if code else None


@call
def fragment_of(pasted: str) -> str:
    """The part of a link from any copy that this copy can open."""
    fragment = "".join("".join(pasted.partition("#")[1:]).split())  # Mail breaks long lines.
    if not read_link(fragment).tab:
        raise InputError(
            tr("That is not one of our links. They have a part such as #/maze in them.")
        )
    return fragment
