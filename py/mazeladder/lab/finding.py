"""What the checker has to say."""

from dataclasses import dataclass

# Findings of these kinds are advice. Code that has only these has passed.
ADVICE = ("slow", "deep")


@dataclass(frozen=True)
class Finding:
    kind: str
    symptom: str  # a fact
    causes: tuple[str, ...] = ()  # guesses, the likeliest first
    line: int | None = None  # of the student's code
    call: str = ""  # that went wrong, as the student would type it

    @property
    def message(self) -> str:
        return " ".join(
            [
                f"{self.call}: {self.symptom}" if self.call else self.symptom,
                *(f"Likely cause: {cause}" for cause in self.causes[:1]),
                *(f"Or: {cause}" for cause in self.causes[1:]),
            ]
        )
