"""The mazes that the bare address shows while Python is still on its way."""

import json
from array import array
from typing import Any

from mazeladder.bridge import Call
from mazeladder.maze.looks import READY_LOOKS

_SEEDS = {"garden": "merry-rabbit-4", "sea": "calm-island-7", "space": "bold-comet-3"}
_SEEDS |= {"dragon": "brave-lantern-5"}
_TYPED_ARRAYS = {"i": "Int32Array", "f": "Float32Array"}


def first_mazes() -> list[dict[str, Any]]:
    """Each is just what the worker would send."""
    return [
        _reply({"level": "medium", "seed": seed} | READY_LOOKS[look][1].to_fields())
        for look, seed in _SEEDS.items()
    ]


def _reply(changes: dict[str, str]) -> dict[str, Any]:
    call = Call("maze.show", json.dumps({"link": "", "changes": changes}))
    while "progress" in (reply := json.loads(call.advance())):
        pass
    buffers = [
        {
            "kind": _TYPED_ARRAYS[each.typecode] if isinstance(each, array) else "Uint8Array",
            "values": list(each),
        }
        for each in call.buffers
    ]
    return {"reply": json.dumps(reply["result"]), "buffers": buffers}
