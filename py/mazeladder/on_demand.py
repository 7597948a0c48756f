"""Files that the page fetches only when Python first asks for them."""

import marshal
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

from mazeladder.files import bundled

# The last is needed only to open a file.
_LATER = ("python-rest", "python-files")
_unpacked: list[Path] = []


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
    """The first download holds only what a maze needs. Other modules come in later packs."""
    while True:
        try:
            return import_module(name)
        except ModuleNotFoundError:
            waiting = [later for later in _LATER if bundled(later) not in _unpacked]
            if not waiting or sys.platform != "emscripten":
                raise
        unpack_modules(waiting[0])


def unpack_modules(pack: str) -> None:
    packed = page_file(f"{pack}.data").read_bytes()
    zstd = import_module("compression.zstd")  # Only the browser's Python is sure to have it.
    for name, content in marshal.loads(zstd.decompress(packed)).items():
        path = bundled(pack) / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    _unpacked.append(bundled(pack))
    if _LateFinder not in sys.meta_path:
        sys.meta_path.append(_LateFinder)


class _LateFinder:
    """Finds the later packs' modules, even those of a package that came in the first."""

    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package = name.split(".")[:-1]
        return PathFinder.find_spec(name, [str(folder.joinpath(*package)) for folder in _unpacked])
