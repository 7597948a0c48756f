"""Changes to the address that need nothing to be drawn again."""

from mazeladder.links import Fields, read_link, write_link


def amend(link: str, changes: Fields) -> str:
    tab, fields = read_link(link)
    return write_link(tab, {**fields, **changes})
