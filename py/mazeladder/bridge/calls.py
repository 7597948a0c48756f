"""What all calls share. The build turns their annotations into the page's types."""

from collections.abc import Callable
from typing import Annotated, TypeAlias, TypedDict, TypeVar

from mazeladder.errors import InputError
from mazeladder.links.fields import Fields

Function = TypeVar("Function", bound=Callable[..., object])

# The page sends a file, and Python gets a path for `read_user_file` that lasts as long as the call.
UserFile: TypeAlias = Annotated[str, "Blob"]

CALLS: dict[str, Callable[..., object]] = {}  # of the modules that have been imported


def call(function: Function) -> Function:
    """Lets the page call this, by a name such as "maze.show"."""
    CALLS[f"{function.__module__.rpartition('.')[2]}.{function.__name__}"] = function
    return function


class Problem(TypedDict):
    message: str
    field: str | None  # the one at fault


class Choice(TypedDict):
    value: str
    label: str


class View(TypedDict):
    """What every tab's `show` gives."""

    link: str
    fields: Fields
    kept: Fields  # those that are too large for the link
    problem: Problem | None  # one that leaves the rest of the view usable


def describe(error: InputError) -> Problem:
    return {"message": str(error), "field": error.field}
