"""Tells the page where a student's code is, since a worker that is stuck cannot be asked.

Each message is a number: the line about to run, or 0 for "alive, at no known line".
"""

import sys
from importlib import import_module
from types import CodeType
from typing import Any

from mazeladder.bridge.calls import call
from mazeladder.lab.running.meter import FILE_NAME, Meter
from mazeladder.on_demand import unpack_modules

MOST_LINES_TOLD = 6_000  # A message for every line of a long run would slow it too much.
_TOOL = 3  # One of the numbers that Python keeps for no debugger or profiler.


@call
def start() -> None:
    unpack_modules("python-lab")
    import_module("mazeladder.bridge.lab_sandbox")  # Now, so that the first run need not wait.
    tell = import_module("js").postMessage
    monitoring: Any = vars(sys)["monitoring"]  # The browser's Python has it; 3.11 does not.
    events = monitoring.events
    lines_left = MOST_LINES_TOLD

    def on_line(code: CodeType, line: int) -> Any:
        nonlocal lines_left
        if code.co_filename != FILE_NAME or lines_left == 0:
            return monitoring.DISABLE
        lines_left -= 1
        tell(line if lines_left else 0)
        return None

    def on_pulse(_code: CodeType, _offset: int) -> None:
        if lines_left == 0:
            tell(0)

    monitoring.use_tool_id(_TOOL, "lab")
    monitoring.register_callback(_TOOL, events.LINE, on_line)
    monitoring.register_callback(_TOOL, events.PY_START, on_pulse)
    monitoring.set_events(_TOOL, events.LINE)
    monitoring.set_local_events(_TOOL, Meter.pulse.__code__, events.PY_START)
