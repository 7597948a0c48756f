"""Changes to the address that need nothing to be drawn again."""

from mazeladder.bridge.calls import call
from mazeladder.links.fields import Fields
from mazeladder.links.link import read_link, write_link


@call
def amend(link: str, changes: Fields) -> str:
    tab, fields = read_link(link)
    return write_link(tab, {**fields, **changes})
