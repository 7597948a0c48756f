"""A mask or an opened maze can be too large for a link. The page then keeps it beside the link."""

from mazeladder.errors import InputError
from mazeladder.links import Fields, can_be_shared, write_link

_LARGE_FIELDS = ("mask", "drawn")
_STAND_IN = "in-file"


def fit_in_link(fields: Fields) -> tuple[str, dict[str, str]]:
    """A link within the limit, and the fields that had to be left out of it."""
    link = write_link("maze", fields)
    if can_be_shared(link):
        return link, {}
    kept = {name: fields[name] for name in _LARGE_FIELDS if name in fields}
    return write_link("maze", {**fields, **dict.fromkeys(kept, _STAND_IN)}), kept


def restore(fields: Fields, kept: Fields) -> dict[str, str]:
    """Put back what `fit_in_link` left out."""
    missing = [name for name in _LARGE_FIELDS if fields.get(name) == _STAND_IN]
    if not all(name in kept for name in missing):
        raise InputError(
            "This maze was too large for a link. Ask for its file, and open it under More options."
        )
    return {**fields, **{name: kept[name] for name in missing}}
