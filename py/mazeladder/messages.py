"""Whole sentences with named blanks, in the reader's language. See docs/reference/messages.md."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

ENGLISH = "en"

_language = NullTranslations()


def use_language(compiled: bytes) -> None:
    """The contents of a .mo file, or nothing for English."""
    global _language
    _language = _read(bytes(compiled))  # The page gives a view of its own memory.


@contextmanager
def using_language(compiled: bytes) -> Iterator[None]:
    global _language
    before, _language = _language, _read(compiled)
    try:
        yield
    finally:
        _language = before


@cache
def _read(compiled: bytes) -> NullTranslations:
    return GNUTranslations(BytesIO(compiled)) if compiled else NullTranslations()


def language_in_use() -> str:
    """Its tag, such as "es"."""
    return _language.info().get("language", ENGLISH).replace("_", "-")


def language_field() -> dict[str, str]:
    """For a link on a sheet, which opens the page in the sheet's language."""
    return {} if language_in_use() == ENGLISH else {"lang": language_in_use()}


def tr(message: str, /, **blanks: object) -> str:
    """A message, translated and then filled in."""
    return _filled(_language.gettext(message), blanks)


def plural(one: str, many: str, count: int, /, **blanks: object) -> str:
    """The form of a message that suits its blank {count}."""
    return _filled(_language.ngettext(one, many, count), {"count": count, **blanks})


class Lazy:
    """A message for a table or a constant, which are made before the language is known."""

    def __init__(self, message: str, /, **blanks: object) -> None:
        self._message, self._blanks = message, blanks

    def __str__(self) -> str:
        return _filled(_language.gettext(self._message), self._blanks)


def listed(items: Iterable[object]) -> str:
    """Such as "1, 2, 3"."""
    # Translators: Only what stands between the blanks is used. It parts the items of any list.
    between = tr("{first}, {second}", first="", second="")
    return between.join(map(str, items))


class _Number(int):
    def __format__(self, spec: str) -> str:
        # Translators: Only the mark between the thousands is used, for blanks such as {count:,}.
        return super().__format__(spec).replace(",", tr("1,000")[1:-3])


def _filled(text: str, blanks: dict[str, object]) -> str:
    if ":,}" in text:
        blanks = {name: _Number(v) if isinstance(v, int) else v for name, v in blanks.items()}
    return text.format_map(blanks)
