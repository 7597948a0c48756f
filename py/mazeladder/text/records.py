"""The rows of a list that is written as JSON."""

import json
import re
from collections.abc import Iterator

from mazeladder.errors import InputError
from mazeladder.messages import tr

_MOST_KEYS = 100


def json_rows(text: str) -> list[list[str]] | None:
    """None if it is not JSON. A list that only looks like it can still be read as text."""
    text = re.sub(r"(?m)^ *(```|//).*", "", text).strip()
    if not re.match(r'\[|\{\s*"', text):
        return None
    try:
        values = json.loads(re.sub(r"\}\r?\n\{", "},{", f"[{text}]"))  # There may be one a line.
        return list(_rows(values if values[1:] else values[0]))
    except (ValueError, RecursionError):
        if re.match(r'[\[\s]*\{\s*"', text):
            raise InputError(tr("This JSON is damaged or cut short.")) from None
        return None


def _rows(value: object) -> Iterator[list[str]]:
    """Records become a table with headings. The keys above a list become comments."""
    if isinstance(value, dict) and any(isinstance(each, list) for each in value.values()):
        for key, each in value.items():
            yield [f"# {key}"]
            yield from _rows(each) if isinstance(each, list | dict) else ()
    elif isinstance(value, dict):
        is_wrapper = len(value) == 1 and isinstance(inner := next(iter(value.values())), dict)
        yield from _rows(inner) if is_wrapper else ([k, *_texts(v)] for k, v in value.items())
    elif isinstance(value, list) and all(isinstance(each, dict) for each in value):
        keys = list(dict.fromkeys(key for record in value[:_MOST_KEYS] for key in record))[
            :_MOST_KEYS
        ]
        yield keys
        yield from ([", ".join(_texts(record.get(key))) for key in keys] for record in value)
    elif isinstance(value, list):
        yield from map(_texts, value)


def _texts(value: object) -> list[str]:
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return [text for item in items for text in _texts(item)]
    return ["" if value is None or isinstance(value, bool) else str(value)]
