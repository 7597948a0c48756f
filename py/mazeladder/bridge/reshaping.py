"""What a form's change of one setting means for the others."""

from mazeladder.links.fields import Fields, read_choice
from mazeladder.maze.settings import DEFAULT_SHAPE, NOT_WITH_REVEAL
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.shapes.masks import read_mask, write_mask
from mazeladder.maze.shapes.reshaping import Frame, with_mask, with_shape, with_size
from mazeladder.maze.sizes import read_size

# What each change of shape began with, so that changing back gives exactly that.
_origins: dict[Frame, Frame] = {}


def suited(before: Fields, changes: Fields) -> dict[str, str]:
    """The changes, and what has to go with them. Of two that clash, the later one wins."""
    if not before:
        return dict(changes)
    news = {name: value for name, value in changes.items() if value != before.get(name, "")}
    if news.get("reveal"):
        return dict.fromkeys([*NOT_WITH_REVEAL, "size"], "") | dict(changes)
    clashes = any(news.get(name, "") not in ("", usual) for name, usual in NOT_WITH_REVEAL.items())
    if before.get("reveal") and (clashes or "reveal" in news):
        before, changes = {**before, "size": ""}, {"reveal": "", "size": "", **changes}
    if news.get("weave", "0") not in ("", "0"):
        changes = {"shape": DEFAULT_SHAPE, **changes}
        if changes["shape"] != (before.get("shape") or DEFAULT_SHAPE):
            news["shape"] = changes["shape"]
    elif news.get("shape", "") not in ("", DEFAULT_SHAPE):
        changes = {"weave": "", **changes}
    if not news.keys().isdisjoint(("shape", "size", "mask", "ends", "drawn")):
        changes = {"start": "", "end": "", **changes}  # Their numbers now mean other cells.
    return keep_proportions(before, changes)


def keep_proportions(before: Fields, changes: Fields) -> dict[str, str]:
    """The changes, with a size and a mask to suit. An empty size is left for others to choose."""
    given = {**before, **changes}
    if not before or given.get("drawn") or changes.keys().isdisjoint(("shape", "size", "mask")):
        return dict(changes)
    shape = read_choice(before, "shape", SHAPES, DEFAULT_SHAPE)
    new_shape = read_choice(given, "shape", SHAPES, DEFAULT_SHAPE)
    frame = Frame(shape, *read_size(before, SHAPES[shape]), read_mask(before.get("mask", "")))
    if new_shape != shape:
        origin = _origins.get(frame, frame)
        frame = origin if origin.shape == new_shape else with_shape(origin, new_shape)
        _origins[frame] = origin
    if "mask" in changes:
        mask = read_mask(changes["mask"])
        frame = with_mask(frame, mask) if mask else frame._replace(mask=None)
    if changes.get("size"):
        frame = with_size(frame, *read_size(changes, SHAPES[new_shape]))
    is_painted = changes.get("mask", "")[:1].isdigit()
    size = frame.size if given.get("size") or is_painted else ""
    return {**changes, "size": size, "mask": write_mask(frame.mask) if frame.mask else ""}
