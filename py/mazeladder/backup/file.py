"""Writing and reading a backup's file."""

import json
from hashlib import sha256
from typing import NamedTuple

from mazeladder.backup.parts import PARTS, Work, undamaged
from mazeladder.backup.records import DAMAGE
from mazeladder.errors import InputError
from mazeladder.messages import tr

FORMAT, VERSION = "mazeladder-backup", 1


class Backup(NamedTuple):
    work: Work
    is_edited: bool


def write_backup(work: Work) -> str:
    """It is all ASCII, so an editor that saves it in another encoding spoils no word."""
    _check_size(work)
    record = {"format": FORMAT, "version": VERSION, "checksum": _checksum(work), "work": work}
    return json.dumps(record, indent=1) + "\n"


def read_backup(text: str) -> Backup:
    text = text.replace("\0", "")  # ASCII that was saved as UTF-16, with no mark to say so.
    if FORMAT not in text:
        raise InputError(
            tr(
                "That file is not a backup. Look for one whose name starts with {name}.",
                name=FORMAT,
            )
        )
    try:
        record = json.loads(text)
        if record["version"] > VERSION:
            raise InputError(tr("This copy of Mazes & Ladders is too old for this backup."))
        work = undamaged(record["work"])
    except InputError:
        raise
    except (*DAMAGE, RecursionError):
        raise InputError(tr("This backup is damaged or cut short. Nothing was changed.")) from None
    _check_size(work)
    return Backup(work, is_edited=record.get("checksum") != _checksum(work))


def _checksum(work: Work) -> str:
    return sha256(json.dumps(work, sort_keys=True).encode()).hexdigest()[:16]


def _check_size(work: Work) -> None:
    for key, part in PARTS.items():
        if len(work[key]) > part.most:
            raise InputError(
                tr("A backup holds at most {things}.", things=part.in_words(part.most))
            )
