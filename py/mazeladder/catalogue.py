"""What the page must know before Python has started. The build writes it out as JSON."""

from typing import Any

from mazeladder.ladder.list_choice import DEFAULT_WORDS
from mazeladder.ladder.puzzles import DEFAULT_LENGTH, DEFAULT_LEVEL, LENGTHS, LEVELS, level_pars
from mazeladder.ladder.word_list import BUNDLED_LISTS
from mazeladder.limits import LARGEST_FILE, LONGEST_SIDE, MOST_PUZZLES
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.outlines import OUTLINES
from mazeladder.maze.reading.maze_file import FILE_VERSION
from mazeladder.maze.settings import ENDS, MazeSettings
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.solvers import SOLVERS
from mazeladder.paper.settings import PAPERS, PER_PAGE, PrintSettings
from mazeladder.timeline.ladders import SEARCHES
from mazeladder.timeline.marks import Shade, Wall, WallMark


def catalogue() -> dict[str, Any]:
    return {
        "maze": {
            "defaults": {**MazeSettings.from_fields({}).to_fields(), "seed": ""},
            "longestSide": LONGEST_SIDE,
            "largestFile": LARGEST_FILE,
            "fileVersion": FILE_VERSION,
            "shapes": [
                {
                    "value": name,
                    "label": shape.label,
                    "aspect": shape.cell_aspect,
                    "hasRings": shape.has_rings,
                }
                for name, shape in SHAPES.items()
            ],
            "ends": _labelled(ENDS),
            "outlines": list(OUTLINES),
            "algorithms": [
                _choice(name, algorithm)
                | {
                    "usesChambers": algorithm.uses_chambers,
                    "wholeSquaresOnly": algorithm.whole_squares_only,
                    "perfect": algorithm.perfect,
                }
                for name, algorithm in ALGORITHMS.items()
            ],
            "solvers": [_choice(name, solver) for name, solver in SOLVERS.items()],
        },
        "ladder": {
            "defaults": {"from": "", "to": "", "words": DEFAULT_WORDS},
            "lists": _labelled(BUNDLED_LISTS),
            "solvers": [_choice(name, SOLVERS[name]) for name in SEARCHES],
        },
        "puzzles": {
            "defaults": {"length": str(DEFAULT_LENGTH), "level": DEFAULT_LEVEL},
            "lengths": [{"value": str(length), "label": f"{length} letters"} for length in LENGTHS],
            "levels": {
                length: [_level(name, level_pars(length, name)) for name in LEVELS]
                for length in LENGTHS
            },
        },
        "print": {
            "defaults": {
                **MazeSettings.from_fields({}).to_fields(),
                **PrintSettings(seed="").to_fields(),
                "seed": "",
                "size": "",
                "length": str(DEFAULT_LENGTH),
            },
            "mostPuzzles": MOST_PUZZLES,
            "kinds": _labelled({"mazes": "Mazes", "ladders": "Word ladders"}),
            "levels": _labelled(
                {name: name.title() for name in LEVELS} | {"climb": "From easy to hard"}
            ),
            "perPage": _labelled({str(number): str(number) for number in PER_PAGE}),
            "papers": _labelled({name: name.title() for name in PAPERS}),
        },
        "marks": {
            kind.__name__: {mark.name: mark.value for mark in kind}
            for kind in (Wall, WallMark, Shade)
        },
    }


def _labelled(labels: dict[str, str]) -> list[dict[str, str]]:
    return [{"value": name, "label": label} for name, label in labels.items()]


def _choice(name: str, entry: Any) -> dict[str, Any]:
    return {"value": name, "label": entry.label, "about": entry.about}


def _level(name: str, pars: range) -> dict[str, str]:
    steps = f"{pars[0]} to {pars[-1]}" if len(pars) > 1 else pars[0]
    return {"value": name, "label": name.title(), "about": f"{steps} steps"}
