"""`make messages`: gathers every message into the template, and into each language's catalogue."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parents[1]
TEMPLATE = ROOT / "languages/messages.pot"

_METHODS = {".py": "python", ".js": "javascript", ".jsx": "javascript"}
# Which arguments are the message, its plural and its context.
_KEYWORDS = {"tr": (1,), "Lazy": (1,), "rich": (1,), "plural": (1, 2), "trIn": ((1, "c"), 2)}


def template() -> Catalog:
    found = Catalog(project="Mazes & Ladders", header_comment="# Written by `make messages`.")
    for path in sorted([*(ROOT / "py").rglob("*"), *(ROOT / "js").rglob("*")]):
        if path.suffix not in _METHODS:
            continue
        options = {"parse_template_string": True}
        messages = extract_from_file(
            _METHODS[path.suffix], path, _KEYWORDS, ["Translators:"], options
        )
        for line, message, comments, context in messages:
            place = path.relative_to(ROOT).as_posix(), line
            found.add(message, locations=[place], auto_comments=comments, context=context)
    return found


def main() -> None:
    found = template()
    catalogues = {TEMPLATE: found}
    for path in TEMPLATE.parent.glob("*.po"):
        with path.open("rb") as file:
            catalogues[path] = read_po(file)
        catalogues[path].update(found)
    for path, catalogue in catalogues.items():
        with path.open("wb") as file:
            write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)


if __name__ == "__main__":
    main()
