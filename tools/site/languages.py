"""Compiles a gettext catalogue twice: as a .mo file for Python, and as JSON for the page."""

import json
import re
import shutil
from collections.abc import Sequence
from copy import deepcopy
from gettext import c2py
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from mazeladder.catalogue import catalogue
from mazeladder.languages import language_names, own_name
from mazeladder.messages import ENGLISH, using_language
from tools.messages import template
from tools.site.first_mazes import first_mazes

# The page may not run a catalogue's formula for plurals, so it gets the answers. They depend only
# on a number's last two digits, and on whether it is below 100.
_COUNTS = range(200)
_BLANK_OR_TAG = re.compile(r"\{[^{}]*\}|[{}]|</?[ab]>")


def page_catalogue() -> dict[str, object]:
    """In the language in use."""
    languages = [{"value": tag, "label": name} for tag, name in language_names().items()]
    return catalogue() | {"firstMazes": first_mazes(), "languages": languages}


def build_languages(source: Path, built: Path) -> None:
    wanted = template()
    # gettext writes pt_BR, and browsers pt-BR.
    read = {
        path.stem.replace("_", "-"): read_language(path, wanted)
        for path in sorted(source.glob("*.po"))
    }
    compiled = {tag: for_python(language) for tag, language in read.items()}
    shutil.rmtree(built, ignore_errors=True)
    built.mkdir(parents=True)
    names = {tag: _own_name(each) for tag, each in ({ENGLISH: b""} | compiled).items()}
    (built / "names.json").write_text(json.dumps(names))
    for tag, language in read.items():
        (built / f"{tag}.mo").write_bytes(compiled[tag])
        with using_language(compiled[tag]):
            for_the_page = {
                "messages": messages_of_the_page(language),
                "forms": list(map(c2py(language.plural_expr), _COUNTS)),
                "catalogue": page_catalogue(),
            }
        text = json.dumps(for_the_page, ensure_ascii=False, separators=(",", ":"))
        (built / f"{tag}.json").write_text(text, encoding="utf-8")


def read_language(path: Path, wanted: Catalog) -> Catalog:
    """It must translate every message that is `wanted`, and says where each is used now."""
    with path.open("rb") as file:
        language = read_po(file, abort_invalid=True)
    language.update(wanted, no_fuzzy_matching=True)
    if faults := [
        f"{path}: {message.id!r} {fault}." for message in language if (fault := _fault_in(message))
    ]:
        raise SystemExit("\n".join([*faults, "Run `make messages`, and mend these."]))
    return language


def for_python(language: Catalog) -> bytes:
    own = deepcopy(language)
    for message in language:
        if message.id and not _is_used_in("py/", message):
            own.delete(message.id, message.context)
    file = BytesIO()
    write_mo(file, own)
    return file.getvalue()


def messages_of_the_page(language: Catalog) -> dict[str, list[str]]:
    messages = {}
    for message in language:
        english, forms = _as_list(message.id)[0], _as_list(message.string)
        if _is_used_in("js/", message):
            messages[f"{message.context}\4{english}" if message.context else english] = forms
    return messages


def _is_used_in(folder: str, message: Message) -> bool:
    return any(place.startswith(folder) for place, _ in message.locations)


def _own_name(compiled: bytes) -> str:
    with using_language(compiled):
        return own_name()


def _fault_in(message: Message) -> str:
    """A wrong blank would stop Python, and a missing plural form would be English."""
    english, forms = _as_list(message.id)[-1], _as_list(message.string)
    if not english:
        return ""
    if message.fuzzy or not any(forms):
        return "is not translated"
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
