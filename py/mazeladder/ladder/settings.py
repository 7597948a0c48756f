"""Which ladder is looked for, and by what rules."""

import re
from dataclasses import dataclass
from typing import Self

from mazeladder.errors import InputError
from mazeladder.limits import LONGEST_WORD
from mazeladder.links.fields import Fields, read_switch, without_empty
from mazeladder.messages import plural
from mazeladder.words.letters import normalise_word


@dataclass(frozen=True)
class LadderSettings:
    start: str
    end: str
    avoid: tuple[str, ...] = ()
    resize: bool = False  # Adding or dropping a letter is a step too.
    any_ends: bool = False  # The two ends need not be in the list.

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        avoid = map(normalise_word, re.split(r"[\s,;，、]+", fields.get("avoid", "")))
        return cls(
            start=read_word(fields, "from"),
            end=read_word(fields, "to"),
            avoid=tuple(dict.fromkeys(filter(None, avoid))),
            resize=read_switch(fields, "resize"),
            any_ends=read_switch(fields, "any-ends"),
        )

    def to_fields(self) -> dict[str, str]:
        rules = {
            "avoid": ",".join(self.avoid),
            "resize": "1" if self.resize else "",
            "any-ends": "1" if self.any_ends else "",
        }
        return {"from": self.start, "to": self.end} | without_empty(rules)


def read_word(fields: Fields, name: str) -> str:
    word = normalise_word(fields.get(name, ""))
    if len(word) > LONGEST_WORD:
        raise InputError(
            plural(
                "That word is too long. The limit is {count} character.",
                "That word is too long. The limit is {count} characters.",
                LONGEST_WORD,
            ),
            name,
        )
    return word
