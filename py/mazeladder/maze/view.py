"""How a maze is shown. Nothing here changes the maze itself."""

from dataclasses import dataclass
from typing import Self

from mazeladder.links.fields import Fields, read_choice, read_switch
from mazeladder.maze.formats.text import TEXT_STYLES
from mazeladder.maze.looks import Look


@dataclass(frozen=True)
class MazeView:
    mode: str = "look"
    solve: bool = False
    heat: bool = False
    style: str = "blocks"  # of text
    look: Look = Look()  # noqa: RUF009

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        return cls(
            mode=read_choice(fields, "mode", ("look", "watch", "play"), cls.mode),
            solve=read_switch(fields, "solve"),
            heat=read_switch(fields, "heat"),
            style=read_choice(fields, "style", TEXT_STYLES, cls.style),
            look=Look.from_fields(fields),
        )

    def to_fields(self) -> dict[str, str]:
        if self.mode == "play":
            return {"mode": "play"}
        return {name: "1" for name, on in (("solve", self.solve), ("heat", self.heat)) if on}
