"""The browser's Python runs this first. It spares Pyodide its event loop and its package loader.

We use neither, and the modules that they import would add a third to the first download.
"""

import gc
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

_held: list[object] = []


def _stand_in(name: str, **contents: object) -> None:
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(contents)


def _finish_starting() -> None:
    del sys.modules["asyncio"]  # A student's `unittest.mock` needs the real one.
    # Pyodide takes a memory image only if Python holds these, as the real modules would.
    _held.append(import_module("pyodide_js._api").scheduleCallback)
    _held.append(import_module("pyodide_js").loadedPackages)


gc.disable()  # Imports make next to no garbage. `bridge/start.py` turns it on again.
_stand_in("asyncio")
_stand_in("pyodide._state")
_stand_in("pyodide.webloop", _initialize_event_loop=_finish_starting)
_stand_in(
    "pyodide._package_loader", SITE_PACKAGES=Path(), DSO_DIR=Path(), init_loaded_packages=list
)
