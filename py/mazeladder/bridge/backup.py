"""Saving and restoring a backup. Work crosses as JSON, since storage may hold anything."""

import json
from typing import TypedDict

from mazeladder.backup.file import read_backup, write_backup
from mazeladder.backup.merging import changes_from
from mazeladder.backup.parts import in_words, undamaged
from mazeladder.bridge.calls import call
from mazeladder.errors import InputError
from mazeladder.messages import listed, tr


class SavedBackup(TypedDict):
    text: str
    news: str


class RestoredBackup(TypedDict):
    changes: str  # the records to store
    news: str


@call
def save(here: str) -> SavedBackup:
    work = undamaged(json.loads(here))
    if not (things := in_words(work)):
        raise InputError(tr("There is nothing to back up yet."))
    return {"text": write_backup(work), "news": tr("It holds: {things}.", things=listed(things))}


@call
def restore(text: str, here: str) -> RestoredBackup:
    backup, work = read_backup(text), undamaged(json.loads(here))
    changes = changes_from(backup.work, work)
    if things := in_words(changes):
        news = [tr("Restored: {things}.", things=listed(things))]
    else:
        news = [tr("There is nothing new in this backup.")]
    if changes["drafts"].keys() & work["drafts"].keys():
        news.append(tr("Where your code was different, Bring back in the Lab fetches the other."))
    if backup.is_edited:
        news.append(
            tr("This file was changed after it was saved. Any damaged parts were left out.")
        )
    return {"changes": json.dumps(changes), "news": " ".join(news)}
