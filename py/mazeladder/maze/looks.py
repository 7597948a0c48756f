"""How a maze is drawn. The canvas, SVG and paper all take their measurements from here."""

from dataclasses import asdict, dataclass, replace
from typing import NamedTuple, Self

from mazeladder.chance import Chance
from mazeladder.links.fields import Fields, read_choice, without_empty
from mazeladder.maze.maze import Maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.themes import SUITED, THEMES
from mazeladder.messages import Lazy

VERGE = 0.12  # of hedge round a maze of corridors, in cells
SHADOW = 0.13  # that a bridge casts on its tunnel, likewise
RAIL = 1.6  # A bridge's rail is this many walls thick.


class Style(NamedTuple):
    label: Lazy
    wall: float  # its thickness, in cells
    bend: float = 0  # how far before a corner a curve begins
    corridor: float = 0  # how wide a passage is, if each has two walls of its own


class Colours(NamedTuple):
    wall: str
    floor: str
    hedge: str  # what lies between corridors
    route: str
    path: str  # along a corridor. It is always lighter than the hedge.


class Palette(NamedTuple):
    label: Lazy
    light: Colours
    dark: Colours


def _palette(label: Lazy, light: str, dark: str) -> Palette:
    wall, floor, path, route = dark.split()
    in_the_light = Colours._make([*light.split(), "#ffffff"])
    return Palette(label, in_the_light, Colours(wall, floor, "#0c0b09", route, path))


STYLES = {
    "lines": Style(Lazy("Lines"), 0.1),
    "rounded": Style(Lazy("Rounded"), 0.17, bend=0.42),
    "corridors": Style(Lazy("Corridors"), 0.06, bend=0.5, corridor=0.68),
}
THICKNESSES = {
    "thin": (Lazy("Thin"), 0.55),
    "medium": (Lazy("Medium"), 1),
    "thick": (Lazy("Thick"), 1.75),
}
PLAIN_PALETTE = "ink"
PALETTES = {
    "ink": _palette(
        Lazy("Ink"), "#000000 #ffffff #cfcfcf #1d56b8", "#efe8db #26344d #57524a #8db8ff"
    ),
    "ocean": _palette(
        Lazy("Ocean"), "#0d4a8f #dcefff #8fc7f5 #b93a00", "#9ccbff #14304d #2a5a8c #ffb85c"
    ),
    "forest": _palette(
        Lazy("Forest"), "#1c5a2b #e6f5d6 #9ed47f #b3261e", "#9be0a0 #1c3620 #35663b #ffb3a7"
    ),
    "berry": _palette(
        Lazy("Berry"), "#96124d #ffe4ef #f7a8c8 #00666b", "#ffa6cb #451c2f #823557 #7fe0dc"
    ),
    "grape": _palette(
        Lazy("Grape"), "#522a96 #eee5ff #c4abf2 #a84a00", "#cdb4ff #32254f #5a4391 #ffcb70"
    ),
    "fire": _palette(
        Lazy("Fire"), "#a62600 #fff0c7 #ffc061 #1d56b8", "#ffb07a #472512 #874520 #9cc3ff"
    ),
    "sand": _palette(
        Lazy("Sand"), "#5f3d1a #f6e7c8 #dfbf85 #00666b", "#e8c894 #3a2e1c #6b5533 #7fe0dc"
    ),
}
NO_THEME, MIXED_THEMES = "none", "mixed"
LOOK_CHOICES = {
    "look": tuple(STYLES),
    "thickness": tuple(THICKNESSES),
    "palette": tuple(PALETTES),
    "theme": (NO_THEME, MIXED_THEMES, *THEMES),
}


@dataclass(frozen=True)
class Look:
    """Whatever is empty was not chosen, so a level may choose it."""

    look: str = ""
    thickness: str = ""
    palette: str = ""
    theme: str = ""

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        return cls(*(read_choice(fields, name, LOOK_CHOICES[name], "") for name in LOOK_CHOICES))

    @classmethod
    def for_paper(cls, fields: Fields) -> Self:
        return cls.from_fields({**fields, "palette": ""})

    def to_fields(self) -> dict[str, str]:
        return without_empty(asdict(self))

    def over(self, usual: Self) -> Self:
        return replace(usual, **self.to_fields())

    def with_one_theme(self, maze: MazeSettings, turn: int = 0, seed: str = "") -> Self:
        """Mixed themes suit an outline, or else take turns from a place that the seed picks."""
        if self.theme != MIXED_THEMES:
            return self
        if isinstance(maze.mask, str) and (suited := SUITED.get(maze.mask, maze.mask)) in THEMES:
            return replace(self, theme=suited)
        names = list(THEMES)
        first = Chance(seed or maze.seed).below(len(names))
        return replace(self, theme=names[(first + turn) % len(names)])

    @property
    def colours(self) -> Palette:
        return PALETTES[self.palette or PLAIN_PALETTE]

    @property
    def has_colours(self) -> bool:
        return self.palette not in ("", PLAIN_PALETTE)

    def style_for(self, maze: Maze) -> Style:
        style, corridors = STYLES[self.look or "lines"], STYLES["corridors"]
        if maze.grid.crossings:  # A bridge needs room at its sides.
            bend = style.bend or 0.1  # With square corners, the gaps look like passages.
            style = corridors._replace(bend=bend, corridor=0.56)
        elif style.corridor and maze.grid.shape != "square":  # So does a fork at a sharp angle.
            style = style._replace(corridor=0.56)
        elif not style.corridor and maze.solid:
            style = style._replace(bend=0)
        return style._replace(wall=style.wall * THICKNESSES[self.thickness or "medium"][1])


# Those that the first screen offers whole.
READY_LOOKS = {
    "plain": (Lazy("Plain"), Look()),
    "garden": (Lazy("Garden"), Look("corridors", palette="forest", theme="rabbit")),
    "sea": (Lazy("Sea"), Look("rounded", palette="ocean", theme="boat")),
    "space": (Lazy("Space"), Look("corridors", palette="grape", theme="rocket")),
    "dragon": (Lazy("Dragon"), Look("rounded", palette="fire", theme="dragon")),
}
