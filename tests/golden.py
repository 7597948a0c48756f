"""Links whose puzzles are fixed for ever. Add to their files; never change a line of them."""

import json
from pathlib import Path


def _read(name):
    return json.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))


GOLDEN = _read("golden.json")  # a maze link, and its code
GOLDEN_PRINT = _read("golden-print.json")  # a print link, and the codes of its puzzles in order
