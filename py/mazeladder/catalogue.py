"""What the page must know before Python has started. The build writes it out as JSON."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from mazeladder.challenges.ladder_trail import LADDER_TRAIL
from mazeladder.challenges.maze_trail import MAZE_TRAIL
from mazeladder.challenges.trail import Trail
from mazeladder.ladder.answer import counted_steps
from mazeladder.ladder.clued.ladder import DEFAULT_AGE
from mazeladder.ladder.puzzles import (
    DEFAULT_LEVEL,
    LEVEL_LABELS,
    LEVELS,
    PuzzleSettings,
    level_pars,
)
from mazeladder.limits import (
    LARGEST_FILE,
    LONGEST_SIDE,
    MOST_NUMBERED_CELLS,
    MOST_PUZZLES,
    MOST_SECTIONS,
)
from mazeladder.maze.formats.reading.maze_file import FILE_VERSION
from mazeladder.maze.generators import ALGORITHMS, Algorithm
from mazeladder.maze.generators.rework import TRICKINESS
from mazeladder.maze.levels import MAZE_LEVELS
from mazeladder.maze.looks import PALETTES, READY_LOOKS, STYLES, THICKNESSES
from mazeladder.maze.settings import ENDS, MazeSettings
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.shapes.masks import sampled
from mazeladder.maze.shapes.outlines import OUTLINES
from mazeladder.maze.solvers import SOLVERS
from mazeladder.maze.themes import THEMES
from mazeladder.messages import Lazy, plural
from mazeladder.paper.fonts import FAMILY
from mazeladder.paper.pictures import SIDE
from mazeladder.timeline.solvers.ladders import SEARCHES
from mazeladder.timeline.tracks import Shade, Wall, WallMark
from mazeladder.words.ages import AGES, ANY_AGE
from mazeladder.words.languages import ENGLISH, OTHER_LANGUAGES, Language
from mazeladder.words.list_choice import DEFAULT_WORDS
from mazeladder.words.word_list import BUNDLED_LISTS
from mazeladder.worksheets.book.choosing import USUAL_BINDING
from mazeladder.worksheets.book.sections import READY_BOOKS, SECTION_KINDS, USUAL_SECTIONS
from mazeladder.worksheets.settings import (
    KIND_LABELS,
    LADDER_KINDS,
    LADDER_PAPERS,
    MOST_CLUE_LADDERS_A_PAGE,
    PAPER_LABELS,
    PER_PAGE,
    PrintSettings,
)

_SILHOUETTE_SIDE = 28


def catalogue() -> dict[str, Any]:
    languages = [ENGLISH, *OTHER_LANGUAGES.values()]
    return {
        "maze": {
            "defaults": {**MazeSettings.from_fields({}).to_fields(), "seed": ""},
            "longestSide": LONGEST_SIDE,
            "mostNumberedCells": MOST_NUMBERED_CELLS,
            "largestFile": LARGEST_FILE,
            "fileVersion": FILE_VERSION,
            "shapes": [
                {
                    "value": name,
                    "label": str(shape.label),
                    "aspect": shape.cell_aspect,
                    "hasRings": shape.has_rings,
                }
                for name, shape in SHAPES.items()
            ],
            "ends": _labelled(ENDS),
            "outlines": [
                {"value": name, "label": str(each.label), "path": _silhouette(name)}
                for name, each in OUTLINES.items()
            ],
            "difficulties": [
                {"value": name, "least": each.least_difficulty, "label": str(each.label)}
                for name, each in MAZE_LEVELS.items()
            ],
            "readyLooks": [
                {"value": name, "label": str(label), "fields": asdict(look)}
                for name, (label, look) in READY_LOOKS.items()
            ],
            "pictureSide": SIDE,
            "silhouetteSide": _SILHOUETTE_SIDE,
            "trickiness": _labelled({str(at): each.label for at, each in enumerate(TRICKINESS)}),
            "looks": _labelled({name: each.label for name, each in STYLES.items()}),
            "thicknesses": _labelled({name: label for name, (label, _) in THICKNESSES.items()}),
            "palettes": _labelled({name: each.label for name, each in PALETTES.items()}),
            "themes": _labelled({name: each.label for name, each in THEMES.items()}),
            "algorithms": [_algorithm(name, each) for name, each in ALGORITHMS.items()],
            "solvers": [_choice(name, solver) for name, solver in SOLVERS.items()],
        },
        "ladder": {
            "defaults": {"from": "", "to": "", "words": DEFAULT_WORDS},
            "lists": _labelled(BUNDLED_LISTS),
            "solvers": [_choice(name, SOLVERS[name]) for name in SEARCHES],
        },
        "puzzles": {
            "defaults": {"level": DEFAULT_LEVEL},
            "ages": _labelled({str(age): Lazy("Age {age}", age=age) for age in AGES}),
            "clueAge": str(DEFAULT_AGE),
            **_lengths(ENGLISH),
            "otherLanguages": {name: _lengths(each) for name, each in OTHER_LANGUAGES.items()},
            "languages": _labelled({each.words: each.label for each in languages}),
            "levels": {
                length: [_level(name, level_pars(length, name)) for name in LEVELS]
                for language in languages
                for length in language.lengths
            },
        },
        "print": {
            "defaults": {
                **MazeSettings.from_fields({}).to_fields(),
                **PrintSettings(seed="").to_fields(),
                "seed": "",
                "size": "",
                "per-page": "",
                "words": DEFAULT_WORDS,
                "sections": USUAL_SECTIONS,
            },
            "mostPuzzles": MOST_PUZZLES,
            "kinds": _labelled(KIND_LABELS),
            "levels": _labelled(
                {name: each.label for name, each in MAZE_LEVELS.items()}
                | {"climb": Lazy("From easy to hard")}
            ),
            "ladderKinds": LADDER_KINDS,
            "ladderLevels": [*LEVELS, "climb"],
            "ladderPapers": LADDER_PAPERS,
            "sectionKinds": _labelled({name: each.label for name, each in SECTION_KINDS.items()}),
            "readyBooks": _labelled({text: label for label, text in READY_BOOKS.values()}),
            "mostSections": MOST_SECTIONS,
            "usualBinding": str(USUAL_BINDING),
            "perPage": _labelled({str(number): str(number) for number in PER_PAGE}),
            "mostClueLadders": MOST_CLUE_LADDERS_A_PAGE,
            "fontFamily": FAMILY,
            "papers": _labelled(PAPER_LABELS),
        },
        "trails": {"maze": _trail(MAZE_TRAIL), "ladder": _trail(LADDER_TRAIL)},
        "marks": {
            kind.__name__: {mark.name: mark.value for mark in kind}
            for kind in (Wall, WallMark, Shade)
        },
    }


def _labelled(labels: Mapping[str, object]) -> list[dict[str, str]]:
    return [{"value": name, "label": str(label)} for name, label in labels.items()]


def _lengths(language: Language) -> dict[str, Any]:
    unasked = PuzzleSettings("", 0, DEFAULT_LEVEL, lengths=language.lengths)
    return {
        "lengths": _labelled(
            {str(n): plural("{count} letter", "{count} letters", n) for n in language.lengths}
        ),
        "usualLengths": {str(age or ""): str(unasked.length_for(age)) for age in (ANY_AGE, *AGES)},
    }


def _trail(trail: Trail) -> list[dict[str, Any]]:
    return [
        {
            "title": str(chapter.title),
            "picture": chapter.picture,
            "numbers": [stage.number for stage in trail.stages if stage.chapter is chapter],
        }
        for chapter in trail.chapters
    ]


def _silhouette(outline: str) -> str:
    """An SVG path with a line for each run of pixels."""
    side, path = _SILHOUETTE_SIDE, ""
    pixels = sampled(outline, side, side)
    for y in range(side):
        runs = re.finditer(b"\1+", pixels[y * side : (y + 1) * side])
        path += "".join(f"M{run.start()} {y}h{len(run[0])}" for run in runs)
    return path


def _choice(name: str, entry: Any) -> dict[str, Any]:
    return {"value": name, "label": str(entry.label), "about": str(entry.about)}


def _algorithm(name: str, algorithm: Algorithm) -> dict[str, Any]:
    """With all that it suits, so that a form need not wait for Python to know what to offer."""
    return _choice(name, algorithm) | {
        "isPerfect": algorithm.perfect,
        "canWeave": algorithm.can_weave,
        "usesChambers": algorithm.uses_chambers,
        "wholeShapes": [shape for shape in SHAPES if algorithm.suits_grid(shape, is_masked=False)],
        "maskedShapes": [shape for shape in SHAPES if algorithm.suits_grid(shape, is_masked=True)],
        "ends": list(filter(algorithm.suits_ends, ENDS)),
    }


def _level(name: str, pars: range) -> dict[str, str]:
    steps = counted_steps(pars[0])
    if len(pars) > 1:
        steps = plural(
            "{fewest} to {count} step", "{fewest} to {count} steps", pars[-1], fewest=pars[0]
        )
    return {"value": name, "label": str(LEVEL_LABELS[name]), "about": steps}
