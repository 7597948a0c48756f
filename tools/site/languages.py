"""Compiles a gettext catalogue twice: as a .mo file for Python, and as JSON for the page."""

import json
from gettext import c2py
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from mazeladder.catalogue import catalogue
from mazeladder.messages import use_language

# The page may not run a catalogue's formula for plurals, so it gets the answers. They depend only
# on a number's last two digits, and on whether it is below 100.
_COUNTS = range(200)


def compile_language(path: Path) -> tuple[bytes, str]:
    with path.open("rb") as file:
        language = read_po(file, abort_invalid=True)
    for_python = BytesIO()
    write_mo(for_python, language)
    use_language(for_python.getvalue())
    for_the_page = {
        "tag": path.stem,
        "messages": _messages_of_the_page(language),
        "forms": list(map(c2py(language.plural_expr), _COUNTS)),
        "catalogue": catalogue(),
    }
    use_language(b"")
    return for_python.getvalue(), json.dumps(for_the_page, ensure_ascii=False)


def _messages_of_the_page(language: Catalog) -> dict[str, list[str]]:
    messages = {}
    for message in language:
        english = message.id if isinstance(message.id, str) else message.id[0]
        forms = [message.string] if isinstance(message.string, str) else message.string or [""]
        is_used = any(place.startswith("js/") for place, _ in message.locations)
        if is_used and all(forms) and not message.fuzzy:
            messages[f"{message.context}\4{english}" if message.context else english] = list(forms)
    return messages
