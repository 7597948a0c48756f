"""Which word list a link, a form or flags name."""

from dataclasses import dataclass
from typing import Self

from mazeladder.fields import read_choice
from mazeladder.jobs import Job
from mazeladder.ladder.word_list import BUNDLED_LISTS, WordList, bundled_list
from mazeladder.links import Fields

DEFAULT_WORDS = "full"


@dataclass(frozen=True)
class ListChoice:
    words: str

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        return cls(read_choice(fields, "words", BUNDLED_LISTS, DEFAULT_WORDS))

    def to_fields(self) -> dict[str, str]:
        return {"words": self.words}

    def open(self) -> Job[WordList]:
        yield from ()
        return bundled_list(self.words)
