"""The shape of each thing that a backup holds.

Each function takes a name and a record that could be anything. It gives a clean copy, which the
page can safely store, or raises one of `DAMAGE`.
"""

import re
from typing import Any

from mazeladder.lab.exercises import EXERCISES
from mazeladder.limits import LONGEST_WORD, MOST_WORDS
from mazeladder.words.list_choice import fingerprint

DAMAGE = (ValueError, LookupError, TypeError, AttributeError)
_LONGEST_TEXT = 5_000_000  # A browser stores no more.
_LARGEST_NUMBER = 2**53  # JavaScript counts no further.


def word_list(key: str, record: Any) -> dict[str, Any]:
    words = record["text"].split()
    _require(0 < len(words) == len(set(words)) <= MOST_WORDS)
    _require(max(map(len, words)) <= LONGEST_WORD and fingerprint(words) == key)
    name = _text(record["name"]).encode(errors="replace").decode()
    return {"name": name, "count": len(words), "text": "\n".join([*words, ""])}


def draft(slot: str, record: Any) -> dict[str, Any]:
    _text(slot, rf"({'|'.join(EXERCISES)})(-bug-[0-9]+)?(-shared-[0-9a-f]{{8}})?")
    clean = {"code": _text(record["code"]), "earlier": [*map(_text, _list(record["earlier"]))]}
    if "link" in record:
        link, changed = _text(record["link"], r"#/lab\?\S*"), _number(record.get("changed", 0))
        return {**clean, "link": link, "changed": changed}
    return clean


def passed_code(exercise: str, record: Any) -> str:
    _require(exercise in EXERCISES)
    return _text(record)


def result(puzzle: str, record: Any) -> dict[str, Any]:
    _text(puzzle, r"(maze|ladder)-(trail-[0-9]+|daily-[0-9]{4}-[0-9]{2}-[0-9]{2})")
    _require(record["stars"] in (1, 2, 3))
    link = _text(record["link"], r"#/(maze|ladder)\S*")
    return {**_numbers(record, "stars", "steps", "hints"), "link": link}


def maze_game(code: str, record: Any) -> dict[str, Any]:
    _text(code, r"[0-9A-Z]+")
    trail = [*map(_number, _list(record["trail"]))]
    return {"trail": trail, **_numbers(record, "steps", "hints", "milliseconds")}


def ladder_game(link: str, record: Any) -> dict[str, Any]:
    _text(link, r"#/ladder\?\S*")
    asked = record.get("asked", {})
    climbed = [*map(_text, _list(record["climbed"]))]
    return {"climbed": climbed, **_numbers(record, "hints"), "asked": _numbers(asked, *asked)}


def _text(value: Any, pattern: str = "") -> str:
    _require(isinstance(value, str) and len(value) <= _LONGEST_TEXT)
    _require(not pattern or re.fullmatch(pattern, value))
    return str(value)


def _number(value: Any) -> int:
    _require(type(value) is int and 0 <= value < _LARGEST_NUMBER)
    return int(value)


def _numbers(record: Any, *keys: str) -> dict[str, int]:
    return {key: _number(record[key]) for key in keys}


def _list(value: Any) -> list[Any]:
    _require(isinstance(value, list))
    return list(value)


def _require(condition: object) -> None:
    if not condition:
        raise ValueError
