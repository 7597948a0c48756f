"""Compiles a gettext catalogue twice: as a .mo file for Python, and as JSON for the page."""

import json
import re
from collections.abc import Sequence
from gettext import c2py
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from mazeladder.catalogue import catalogue
from mazeladder.messages import use_language
from tools.site.first_mazes import first_mazes

# The page may not run a catalogue's formula for plurals, so it gets the answers. They depend only
# on a number's last two digits, and on whether it is below 100.
_COUNTS = range(200)
_BLANK_OR_TAG = re.compile(r"\{[^{}]*\}|[{}]|</?[ab]>")


def page_catalogue() -> dict[str, object]:
    """In the language in use."""
    return catalogue() | {"firstMazes": first_mazes()}


def compile_language(path: Path) -> tuple[bytes, str]:
    with path.open("rb") as file:
        language = read_po(file, abort_invalid=True)
    if faults := [
        f"{path}: {message.id!r} {fault}." for message in language if (fault := _fault_in(message))
    ]:
        raise SystemExit("\n".join(faults))
    for_python = BytesIO()
    write_mo(for_python, language)
    use_language(for_python.getvalue())
    for_the_page = {
        "messages": _messages_of_the_page(language),
        "forms": list(map(c2py(language.plural_expr), _COUNTS)),
        "catalogue": page_catalogue(),
    }
    use_language(b"")
    return for_python.getvalue(), json.dumps(for_the_page, ensure_ascii=False)


def _fault_in(message: Message) -> str:
    """A wrong blank would stop Python, and a missing plural form would be English."""
    english, forms = _as_list(message.id)[-1], _as_list(message.string)
    if not english or message.fuzzy or not any(forms):
        return ""
    if not all(forms):
        return f"needs all {len(forms)} of its plural forms"
    wanted = set(_BLANK_OR_TAG.findall(english))
    # A form such as "one step" may do without its number.
    optional = {"{count}", "{count:,}"} if message.pluralizable else set()
    if any(not wanted - optional <= set(_BLANK_OR_TAG.findall(form)) <= wanted for form in forms):
        return f"must keep exactly its own blanks and tags: {' '.join(sorted(wanted)) or 'none'}"
    return ""


def _as_list(text: str | Sequence[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def _messages_of_the_page(language: Catalog) -> dict[str, list[str]]:
    messages = {}
    for message in language:
        english, forms = _as_list(message.id)[0], _as_list(message.string)
        is_used = any(place.startswith("js/") for place, _ in message.locations)
        if is_used and all(forms) and not message.fuzzy:
            messages[f"{message.context}\4{english}" if message.context else english] = forms
    return messages
