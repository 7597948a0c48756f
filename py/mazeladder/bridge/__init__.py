"""All that JavaScript calls. A call is named "module.function" after this package's modules."""

import json
from array import array
from collections.abc import Generator
from typing import Any

from mazeladder.bridge.calls import CALLS, describe
from mazeladder.errors import InputError
from mazeladder.jobs import Job
from mazeladder.on_demand import FileNeededError, import_late


class Call:
    """One call from the page, which the worker advances a slice at a time."""

    def __init__(self, name: str, arguments: str) -> None:
        self._job = _run(name, json.loads(arguments))
        self.buffers: list[array[Any] | bytes | bytearray] = []

    def advance(self) -> str:
        """JSON with one key: "progress", "result", "error", or "need" and the name of a file."""
        reply: dict[str, Any]
        try:
            reply = {"progress": next(self._job)._asdict()}
        except StopIteration as stop:
            reply = {"result": stop.value}
        except InputError as error:
            reply = {"error": describe(error)}
        except FileNeededError as needed:
            reply = {"need": needed.name}
        return json.dumps(reply, default=self._set_aside)

    def _set_aside(self, value: object) -> dict[str, int]:
        # Arrays cross as raw memory: a hundred times faster than as JSON.
        if not isinstance(value, array | bytes | bytearray):
            raise TypeError(f"The page cannot be sent a {type(value).__name__}.")
        self.buffers.append(value)
        return {"$buffer": len(self.buffers) - 1}


def _run(name: str, arguments: dict[str, Any]) -> Job[Any]:
    import_late(f"{__name__}.{name.partition('.')[0]}")
    result = CALLS[name](**arguments)
    if isinstance(result, Generator):
        return (yield from result)
    return result
