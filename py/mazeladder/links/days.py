"""The field that asks for a day's puzzle."""

from datetime import date

from mazeladder.errors import InputError, quoted
from mazeladder.links.fields import Fields
from mazeladder.messages import tr


def read_day(fields: Fields) -> date | None:
    text = fields.get("daily", "").strip()
    if not text:
        return None
    if fields.get("seed"):
        raise InputError(tr("Give a seed or a date, not both."), "daily")
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise InputError(
            tr(
                "{text} is not a date. Write the year, month and day, like 2027-03-29.",
                text=quoted(text),
            ),
            "daily",
        ) from None
