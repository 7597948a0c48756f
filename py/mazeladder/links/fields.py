"""The kinds of value that a field can hold. An empty field is a missing one."""

from collections.abc import Collection, Mapping

from mazeladder.errors import InputError, quoted
from mazeladder.messages import listed, tr

Fields = Mapping[str, str]

_YES = ("1", "yes", "true", "on")
_NO = ("0", "no", "false", "off")


def read_choice(fields: Fields, name: str, choices: Collection[str], default: str) -> str:
    """One of a few names."""
    text = fields.get(name, "").strip().lower()
    if text and text not in choices:
        raise InputError(
            tr(
                "There is no {name} called {text}. Choose from: {choices}.",
                name=name,
                text=quoted(text),
                choices=listed(choices),
            ),
            name,
        )
    return text or default


def read_switch(fields: Fields, name: str, default: bool = False) -> bool:
    """Yes or no."""
    text = fields.get(name, "").strip().lower()
    if text and text not in _YES + _NO:
        raise InputError(
            tr("{name} must be 1 or 0, not {text}.", name=quoted(name), text=quoted(text)), name
        )
    return text in _YES if text else default


def read_number(fields: Fields, name: str, allowed: range, default: int) -> int:
    """A whole number."""
    text = fields.get(name, "").strip()
    if not text:
        return default
    if not (text.isascii() and text.isdigit() and len(text) < 20 and int(text) in allowed):
        least, most = allowed[0], allowed[-1]
        raise InputError(
            tr(
                "{name} must be a whole number from {least:,} to {limit:,}, not {text}.",
                name=quoted(name),
                least=least,
                limit=most,
                text=quoted(text),
            ),
            name,
        )
    return int(text)


def without_empty(fields: Fields) -> dict[str, str]:
    """The fields that are worth writing in a link."""
    return {name: value for name, value in fields.items() if value}
