"""Links whose mazes are fixed for ever. Add to golden.json; never change a line of it."""

import json
from pathlib import Path

GOLDEN = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))
