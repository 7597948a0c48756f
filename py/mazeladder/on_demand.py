"""Files that the page fetches only when Python first asks for them."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from zipfile import ZipFile

from mazeladder.files import bundled

_REST = "python-rest"


class FileNeededError(Exception):
    """The page answers this by sending the file and making the same call again."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


def page_file(name: str) -> Path:
    """A bundled file, or one that the page keeps."""
    path = bundled(name)
    if sys.platform == "emscripten" and not path.exists():
        raise FileNeededError(name)
    return path


def import_late(name: str) -> ModuleType:
    """The first download holds only what a maze needs. Other modules come in a second zip."""
    try:
        return import_module(name)
    except ModuleNotFoundError:
        if _RestFinder in sys.meta_path or sys.platform != "emscripten":
            raise
    with ZipFile(page_file(f"{_REST}.zip")) as rest:
        rest.extractall(bundled(_REST))
    sys.meta_path.append(_RestFinder)
    return import_module(name)


class _RestFinder:
    """Finds the second zip's modules, even those of a package that came in the first."""

    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [str(bundled(_REST).joinpath(*name.split(".")[:-1]))])
