"""What the checker has to say."""

from dataclasses import dataclass

from mazeladder.messages import Lazy, tr

Causes = tuple[str | Lazy, ...]  # guesses, the likeliest first

# Findings of these kinds are advice. Code that has only these has passed.
ADVICE = ("slow", "deep")


@dataclass(frozen=True)
class Finding:
    kind: str
    symptom: str  # a fact
    causes: Causes = ()
    line: int | None = None  # of the student's code
    call: str = ""  # that went wrong, as the student would type it

    @property
    def message(self) -> str:
        return " ".join(
            [
                f"{self.call}: {self.symptom}" if self.call else self.symptom,
                *(tr("Likely cause: {cause}", cause=cause) for cause in self.causes[:1]),
                *(tr("Or: {cause}", cause=cause) for cause in self.causes[1:]),
            ]
        )
