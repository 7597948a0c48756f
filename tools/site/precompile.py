"""Runs inside Pyodide at build time: compiles our package, and what it imports, to four packs.

Starting from compiled code, with no unused modules, is what makes the site start quickly.
"""

import ast
import marshal
import site
import sys
import zipfile
from collections.abc import Iterable
from importlib import import_module
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER, source_hash
from io import BytesIO
from pathlib import Path

# Imported inside functions, where importing our modules cannot see them.
_IMPORTED_LATE = (
    *(f"encodings.{name}" for name in ("ascii", "latin_1", "cp437", "cp1252")),
    *(f"encodings.{name}" for name in ("utf_8_sig", "utf_16_be")),
    "_ast_unparse",
)
# What the modules that a student may import in the Lab import inside their functions.
_FOR_STUDENTS_LATE = (
    "annotationlib",
    "_strptime",
    "_colorize",
    "encodings.gbk",
    "encodings.gb18030",
)
_NOT_FOR_THE_BROWSER = (
    "mazeladder.cli",
    "mazeladder.__main__",
    "mazeladder.catalogue",
    "mazeladder.library",
    "mazeladder.local",
)
# The timeline shows the source of these.
_SHOWN = tuple(f"mazeladder/{name}" for name in ("graph/", "maze/generators/", "maze/solvers/"))
_UNCHECKED_HASH = (1).to_bytes(4, "little")


def python_packs(at_first: Iterable[str]) -> tuple[bytes, bytes, bytes, bytes]:
    """`at_first` are the modules that a first maze needs.

    Our package is in /source, and those that it depends on are in /packages.
    """
    stock = zipfile.ZipFile(next(Path("/lib").glob("python*.zip")))
    files = {name: stock.read(name) for name in stock.namelist() if name.endswith(".py")}
    ours = _read("/source", "*.py")
    files |= ours | _read("/packages", "*.py") | _read(site.getsitepackages()[0], "*.py")
    files = {name: files[name] for name in files if not _is_left_out(_module_name(name))}
    first = set(at_first)
    everything = [
        name for name in map(_module_name, ours) if not name.startswith(_NOT_FOR_THE_BROWSER)
    ]
    rest = _modules_after([*everything, *_IMPORTED_LATE]) - first
    _open_some_files()
    codecs = {_module_name(name) for name in files if name.startswith("encodings/")}
    for_files = (set(sys.modules) | codecs | {"stringprep", "quopri"}) - first - rest

    for_students = _modules_for_students(first | rest)

    def compiled(modules: set[str]) -> dict[str, bytes]:
        names = [name for name in files if _module_name(name) in modules]
        shown = {name: files[name] for name in names if name.startswith(_SHOWN)}
        return shown | {f"{name}c": _compile(name, files[name]) for name in names}

    return (
        _zip(compiled(first)),
        _packed(compiled(rest) | _read("/packages", "*.json")),
        _packed(compiled(for_files) | _read("/packages", "*.bin")),
        _packed(
            {name: _shortened(files[name]) for name in files if _module_name(name) in for_students}
        ),
    )


def _is_left_out(name: str) -> bool:
    """Such a module is built into Python, or sitecustomize.py stands in for it."""
    is_stand_in = name in sys.modules and sys.modules[name].__spec__ is None
    return is_stand_in or FrozenImporter.find_spec(name) is not None


def _modules_for_students(shipped: set[str]) -> set[str]:
    from mazeladder.lab.running.modules import MODULES

    for name in set(sys.modules) - shipped:
        del sys.modules[name]  # Only those that are imported again now are wanted.
    return _modules_after([*MODULES, *_FOR_STUDENTS_LATE]) - shipped


def _shortened(source: bytes) -> bytes:
    """Few students import these, so they are kept small rather than quick: as bare source."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = "-"  # a docstring
    return ast.unparse(tree).encode()


def _open_some_files() -> None:
    """These libraries import some modules only as they work."""
    from openpyxl import Workbook

    from mazeladder.text.table import Table

    saved = BytesIO()
    Workbook().save(saved)
    for data in (saved.getvalue(), "año".encode("cp1252"), "学生".encode("gb18030")):
        Table(data, ())


def _read(folder: str, pattern: str) -> dict[str, bytes]:
    return {
        str(path.relative_to(folder)): path.read_bytes() for path in Path(folder).rglob(pattern)
    }


def _modules_after(names: Iterable[str]) -> set[str]:
    for name in names:
        import_module(name)
    return set(sys.modules)


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _compile(name: str, source: bytes) -> bytes:
    # Level 2 drops docstrings, which Pyodide's own modules read.
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if "pyodide" in name else 2)
    return MAGIC_NUMBER + _UNCHECKED_HASH + source_hash(source) + marshal.dumps(code)


def _packed(files: dict[str, bytes]) -> bytes:
    """Python unpacks the later packs, so they can use Zstandard, which browsers lack."""
    zstd = import_module("compression.zstd")
    choice = zstd.CompressionParameter
    options = {choice.compression_level: 19, choice.checksum_flag: 1}
    # Version 2 writes the same bytes whichever objects are shared, so builds repeat exactly.
    return bytes(zstd.compress(marshal.dumps(dict(sorted(files.items())), 2), options=options))


def _zip(files: dict[str, bytes]) -> bytes:
    """Not compressed, since it is smaller when that is done to the whole."""
    data = BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in sorted(files):  # A bare ZipInfo has a fixed date, so builds repeat exactly.
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return data.getvalue()
