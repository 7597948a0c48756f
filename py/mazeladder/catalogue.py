"""What the page must know before Python has started. The build writes it out as JSON."""

from typing import Any

from mazeladder.ladder.settings import DEFAULT_WORDS
from mazeladder.ladder.word_list import BUNDLED_LISTS
from mazeladder.limits import LONGEST_SIDE
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.settings import MazeSettings


def catalogue() -> dict[str, Any]:
    return {
        "maze": {
            "defaults": {**MazeSettings.from_fields({}).to_fields(), "seed": ""},
            "longestSide": LONGEST_SIDE,
            "algorithms": [
                {"value": name, "label": algorithm.label, "about": algorithm.about}
                for name, algorithm in ALGORITHMS.items()
            ],
        },
        "ladder": {
            "defaults": {"from": "", "to": "", "words": DEFAULT_WORDS},
            "lists": [{"value": name, "label": label} for name, label in BUNDLED_LISTS.items()],
        },
    }
