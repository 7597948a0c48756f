"""Where a student's code prints. It is a real text stream, which programs may rewrap or adjust."""

import io
from typing import Any

from mazeladder.lab.running.meter import ITEMS_A_STEP, Meter
from mazeladder.messages import tr

MOST_PRINTED = 20_000


class _Bytes(io.BytesIO):
    def __init__(self, console: "Console") -> None:
        self._console = console

    def write(self, data: Any) -> int:
        self._console.write(bytes(data).decode(errors="replace"))
        return len(data)

    def close(self) -> None:
        """A wrapper that is thrown away would close it for everybody."""


class Console(io.TextIOWrapper):
    def __init__(self, meter: Meter) -> None:
        self.text = ""
        self._meter, self._bytes = meter, _Bytes(self)
        super().__init__(self._bytes, encoding="utf-8")

    def write(self, text: str) -> int:
        self._meter.used += len(text) // ITEMS_A_STEP
        room = MOST_PRINTED - len(self.text)
        if room > 0:
            cut = tr("[The rest was cut off.]")
            self.text += text if len(text) < room else f"{text[:room]}\n{cut}\n"
        return len(text)

    def detach(self) -> Any:
        return self._bytes
