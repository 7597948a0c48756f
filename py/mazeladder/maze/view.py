"""How a maze is shown. Nothing here changes the maze itself."""

from dataclasses import dataclass
from typing import Self

from mazeladder.fields import read_choice, read_switch
from mazeladder.links import Fields
from mazeladder.maze.text import TEXT_STYLES


@dataclass(frozen=True)
class MazeView:
    mode: str = "look"
    solve: bool = False
    style: str = "blocks"  # of text

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        return cls(
            mode=read_choice(fields, "mode", ("look", "watch"), cls.mode),
            solve=read_switch(fields, "solve"),
            style=read_choice(fields, "style", TEXT_STYLES, cls.style),
        )

    def to_fields(self) -> dict[str, str]:
        return {"solve": "1"} if self.solve else {}
