"""Link text to a map of fields, and back."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import quote, unquote

from mazeladder.errors import InputError, quoted
from mazeladder.limits import LONGEST_LINK
from mazeladder.links.fields import Fields
from mazeladder.links.versions import LEFT_OUT, highest_version, lowest_version
from mazeladder.messages import plural, tr

_ROOM_FOR_THE_ADDRESS = 300


class Link(NamedTuple):
    tab: str  # empty if the link names none
    fields: dict[str, str]


def read_link(text: str) -> Link:
    """Read a whole address, or only its fragment."""
    if len(text) > LONGEST_LINK:
        raise InputError(
            plural(
                "This link is too long. The limit is {count:,} character.",
                "This link is too long. The limit is {count:,} characters.",
                LONGEST_LINK,
            )
        )
    before, hash_sign, after = text.strip().partition("#")
    if not hash_sign and "://" in before:
        return Link("", {})
    tab, _, query = (after if hash_sign else before).partition("?")
    fields = {}
    # Mail programs turn & into &amp;, sometimes more than once.
    for pair in re.split(r"&(?:amp;)*", query):
        name, _, value = pair.partition("=")
        if name:
            fields[name.lower()] = _unescape(name, value)
    _check_version(fields.pop("v", "1"))
    return Link(tab.strip("/").lower(), fields)


def write_link(tab: str, fields: Fields) -> str:
    """The fragment for these fields. It ends with `v`, which a stray full stop cannot harm."""
    pairs = [f"{name}={_escape(value)}" for name, value in fields.items()]
    return f"#/{tab}?" + "&".join([*pairs, f"v={lowest_version(tab, fields)}"])


def fit_in_link(tab: str, fields: Fields) -> tuple[str, dict[str, str]]:
    """A fragment that is short enough to share, and the fields that had to be left out of it."""
    rest, kept = dict(fields), {}
    while len(link := write_link(tab, rest)) + _ROOM_FOR_THE_ADDRESS > LONGEST_LINK:
        longest = max(rest, key=lambda name: len(_escape(rest[name])))
        kept[longest] = rest.pop(longest)
        rest[LEFT_OUT] = ",".join(kept)
    return link, kept


def whole_link(tab: str, fields: Fields) -> str | None:
    """The fragment, or None if these fields do not all fit in one."""
    link, kept = fit_in_link(tab, fields)
    return None if kept else link


def read_fields(
    tab: str, link: str, changes: Mapping[str, object], kept: Fields | None = None
) -> dict[str, str]:
    """The fields of a link to `tab`, with changes from a form, flags or keywords on top.

    `kept` holds any that `fit_in_link` left out.
    """
    named, fields = read_link(link)
    if named not in ("", tab):
        raise InputError(tr("This is not a {tab} link: it should have #/{tab} in it.", tab=tab))
    for name in filter(None, fields.pop(LEFT_OUT, "").split(",")):
        if not kept or name not in kept:
            raise InputError(
                tr(
                    "This link is not whole: its {name} part was too large to fit. Ask for it as "
                    "a file.",
                    name=quoted(name),
                )
            )
        fields[name] = kept[name]
    for name, value in changes.items():
        if value is not None:
            fields[name] = str(value)
    return fields


def _escape(value: str) -> str:
    return quote(value, safe=",", errors="replace")


def _unescape(name: str, value: str) -> str:
    try:
        return unquote(value, errors="strict")
    except UnicodeDecodeError:
        raise InputError(
            tr(
                "This link is damaged: its {name} part cannot be read. Ask for it again.",
                name=quoted(name),
            )
        ) from None


def _check_version(text: str) -> None:
    # What follows the number is the end of a sentence, or a tracker's addition.
    match = re.match(r"([0-9]{1,9})(?![0-9A-Za-z]|\.[0-9])", text)
    if not match or int(match[1]) < 1:
        raise InputError(
            tr("This link is damaged: {text} is not a version number.", text=quoted(text))
        )
    if int(match[1]) > highest_version():
        raise InputError(
            tr("This copy of Mazes & Ladders is too old for this link. Open it in a newer copy.")
        )
