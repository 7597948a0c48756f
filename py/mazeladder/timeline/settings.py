"""What is being watched, and how."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

from mazeladder.links.fields import Fields, read_choice, read_number, read_switch, without_empty
from mazeladder.maze.solvers import DEFAULT_SOLVER

_LAST_STEP = 999_999_999
# Changing one of these leaves the timeline where it is. Any other change starts it again.
_SAME_STEPS = {"rank", "compress", "small-steps", "ask", "step"}


@dataclass(frozen=True)
class WatchSettings:
    watch: str  # "make" or "solve"
    solver: str
    rank: bool
    compress: bool
    small_steps: bool
    step: int
    ask: bool = False  # what happens next

    @classmethod
    def from_fields(
        cls, fields: Fields, solvers: Collection[str], changed: Collection[str] = ()
    ) -> Self:
        if "step" not in changed and not _SAME_STEPS.issuperset(changed):
            step = 0
        elif fields.get("step") == "end":
            step = _LAST_STEP
        else:
            step = read_number(fields, "step", range(_LAST_STEP + 1), 0)
        return cls(
            watch=read_choice(fields, "watch", ("make", "solve"), "make"),
            solver=read_choice(fields, "solver", solvers, DEFAULT_SOLVER),
            rank=read_switch(fields, "rank", default=True),
            compress=read_switch(fields, "compress", default=True),
            small_steps=read_switch(fields, "small-steps"),
            step=step,
            ask=read_switch(fields, "ask"),
        )

    def has_the_steps_of(self, other: Self) -> bool:
        """Short cuts are steps only among small steps, so only there do the improvements count."""
        improvements = (self.rank, self.compress) == (other.rank, other.compress)
        same_kinds = (self.small_steps, self.ask) == (other.small_steps, other.ask)
        return same_kinds and (improvements or not self.small_steps)

    def to_fields(self, last_step: int) -> dict[str, str]:
        """Defaults are left out, and a step past the end becomes the last."""
        fields = {
            "mode": "watch",
            "watch": "" if self.watch == "make" else self.watch,
            "solver": "" if self.solver == DEFAULT_SOLVER else self.solver,
            "rank": "" if self.rank else "0",
            "compress": "" if self.compress else "0",
            "small-steps": "1" if self.small_steps else "",
            "ask": "1" if self.ask else "",
            "step": str(min(self.step, last_step)),
        }
        return without_empty(fields)
