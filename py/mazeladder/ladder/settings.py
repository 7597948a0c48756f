"""Everything that decides which ladder is looked for."""

from dataclasses import dataclass
from typing import Self

from mazeladder.ladder.spelling import normalise_word
from mazeladder.links import Fields

DEFAULT_WORDS = "full"


@dataclass(frozen=True)
class LadderSettings:
    start: str
    end: str
    words: str  # the name of a list

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        return cls(
            start=normalise_word(fields.get("from", "")),
            end=normalise_word(fields.get("to", "")),
            words=fields.get("words", "").strip() or DEFAULT_WORDS,
        )

    def to_fields(self) -> dict[str, str]:
        return {"from": self.start, "to": self.end, "words": self.words}
