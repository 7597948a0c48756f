"""Runs inside Pyodide at build time: compiles our package, and what it imports, to a zip.

Starting from compiled code, with no unused modules, is what makes the site start quickly.
"""

import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER, source_hash
from io import BytesIO
from pathlib import Path

# Imported inside functions of the standard library, where importing our modules cannot see them.
_IMPORTED_LATE = ("encodings.utf_8_sig", "encodings.utf_16", "encodings.cp437", "encodings.ascii")
_NOT_FOR_THE_BROWSER = ("mazeladder.cli", "mazeladder.__main__", "mazeladder.catalogue")
# The timeline shows the source of these.
_SHOWN = (
    "mazeladder/graph/",
    "mazeladder/maze/generators/",
    "mazeladder/maze/solvers/",
    "mazeladder/maze/braid.py",
)
_UNCHECKED_HASH = (1).to_bytes(4, "little")


def python_zip(source: str) -> bytes:
    """`source` is the folder that holds our package."""
    root = Path(source)
    stock = zipfile.ZipFile(next(Path("/lib").glob("python*.zip")))
    ours = {str(path.relative_to(root)): path for path in root.glob("mazeladder/**/*.py")}
    for name in (*map(_module_name, ours), *_IMPORTED_LATE):
        if not name.startswith(_NOT_FOR_THE_BROWSER):
            import_module(name)
    wanted = set(sys.modules)
    files = {
        name: stock.read(name)
        for name in stock.namelist()
        if name.endswith(".py")
        and (_module_name(name) in wanted or name.startswith(("pyodide/", "_pyodide/")))
    }
    files |= {
        name: path.read_bytes() for name, path in ours.items() if _module_name(name) in wanted
    }
    compiled = {f"{name}c": _compile(name, text) for name, text in files.items()}
    return _zip(compiled | {name: files[name] for name in files if name.startswith(_SHOWN)})


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _compile(name: str, source: bytes) -> bytes:
    # Level 2 drops docstrings, which Pyodide's own modules read.
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if "pyodide" in name else 2)
    return MAGIC_NUMBER + _UNCHECKED_HASH + source_hash(source) + marshal.dumps(code)


def _zip(files: dict[str, bytes]) -> bytes:
    data = BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in sorted(files):  # A bare ZipInfo has a fixed date, so builds repeat exactly.
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED, 9)
    return data.getvalue()
