"""Adding a backup to the work that is already here."""

from itertools import chain, count
from typing import Any

from mazeladder.backup.parts import PARTS, Work
from mazeladder.lab.exercises import EXERCISES


def changes_from(backup: Work, here: Work) -> Work:
    """The records to store. Once they are stored, the same backup gives no more."""
    changes = {
        key: {
            name: record
            for name, record in backup[key].items()
            if name not in here[key] or part.merit(record) > part.merit(here[key][name])
        }
        for key, part in PARTS.items()
    }
    names = {each["name"] for each in here["lists"].values()}
    for key, added in changes["lists"].items():
        changes["lists"][key] = {**added, "name": _unused(added["name"], names)}
        names.add(changes["lists"][key]["name"])
    # Code has no better or worse, so all of it is kept.
    drafts = dict(here["drafts"])
    for slot, draft in backup["drafts"].items():
        drafts[slot] = _merged(drafts[slot], draft) if slot in drafts else draft
    for exercise, code in backup["passed"].items():
        if here["passed"].get(exercise, code) != code:
            draft = drafts.get(exercise, {"code": code, "earlier": []})
            drafts[exercise] = _with_earlier(draft, [code])
    changes["drafts"] = {
        slot: draft for slot, draft in drafts.items() if draft != here["drafts"].get(slot)
    }
    return changes


def _unused(name: str, taken: set[str]) -> str:
    numbered = (f"{name} ({number})" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


def _merged(mine: dict[str, Any], saved: dict[str, Any]) -> dict[str, Any]:
    """The backup's code goes in the editor, unless the student has already moved on from it."""
    has_moved_on = _is_work(mine["code"]) and saved["code"] in mine["earlier"]
    if has_moved_on or saved["code"] == mine["code"] or not _is_work(saved["code"]):
        return _with_earlier(mine, saved["earlier"])
    restored = {**mine, "code": saved["code"], "earlier": []}
    return _with_earlier(restored, [mine["code"], *mine["earlier"], *saved["earlier"]])


def _with_earlier(draft: dict[str, Any], codes: list[str]) -> dict[str, Any]:
    known = {draft["code"], *draft["earlier"]}
    new = [code for code in dict.fromkeys(codes) if code not in known and _is_work(code)]
    return {**draft, "earlier": draft["earlier"] + new}


def _is_work(code: str) -> bool:
    return bool(code) and all(code != exercise.starter for exercise in EXERCISES.values())
