"""What the checker has to say."""

from dataclasses import dataclass

from mazeladder.messages import Lazy, tr

Causes = tuple[str | Lazy, ...]  # only those that the run gave evidence for

# Findings of these kinds are advice. Code that has only these has passed.
ADVICE = ("slow", "deep")
# The clock ran out, which says nothing about whether the code is right.
UNFINISHED = "unfinished"

# What each kind of finding is called in a class's table.
KINDS = {
    UNFINISHED: Lazy("Could not finish"),
    "slow": Lazy("Right, but slow"),
    "deep": Lazy("Right, but recurses deeply"),
    "unreadable": Lazy("File cannot be read"),
    "syntax": Lazy("Python cannot read it"),
    "missing": Lazy("Answer is not defined"),
    "error": Lazy("Stops with an error"),
    "endless": Lazy("Does not end"),
    "recursion": Lazy("Recurses too deep"),
    "memory": Lazy("Runs out of memory"),
    "wrong-type": Lazy("Wrong kind of answer"),
    "remembers": Lazy("Remembers earlier calls"),
    "wraps-around": Lazy("Wraps round a row"),
    "border-wall": Lazy("Goes off the grid"),
    "not-neighbors": Lazy("Cells do not touch"),
    "repeated-wall": Lazy("Gives a wall twice"),
    "missing-wall": Lazy("Leaves walls out"),
    "split-set": Lazy("Splits a set"),
    "not-joined": Lazy("Does not join sets"),
    "wrongly-joined": Lazy("Joins the wrong sets"),
    "not-a-wall": Lazy("Gives what is no wall"),
    "loop": Lazy("Makes a loop"),
    "islands": Lazy("Leaves islands"),
    "sealed-rooms": Lazy("Leaves sealed rooms"),
    "visit-order": Lazy("Gives the order of visits"),
    "wrong-ends": Lazy("Has the wrong ends"),
    "bad-step": Lazy("Takes a forbidden step"),
    "not-shortest": Lazy("Is not the shortest"),
    "missed-path": Lazy("Misses the way"),
    "invented-path": Lazy("Invents a way"),
    "empty-queue": Lazy("Reads an empty queue"),
}


@dataclass(frozen=True)
class Finding:
    kind: str
    symptom: str  # a fact
    causes: Causes = ()
    line: int | None = None  # of the student's code
    call: str = ""  # that went wrong, as the student would type it
    was_empty: str = ""  # the name of something empty that the line tried to take from

    @property
    def message(self) -> str:
        return " ".join(
            [
                f"{self.call}: {self.symptom}" if self.call else self.symptom,
                *(tr("Likely cause: {cause}", cause=cause) for cause in self.causes),
            ]
        )
