"""Changes to the address that need nothing to be drawn again."""

from typing import Any

from mazeladder.links import Fields, read_link, write_link


def amend(link: str, changes: Fields) -> dict[str, Any]:
    tab, fields = read_link(link)
    fields.update(changes)
    return {"link": write_link(tab, fields), "fields": fields}
