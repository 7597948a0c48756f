"""The help that a ladder sheet gives."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from mazeladder.errors import InputError, quoted
from mazeladder.fields import read_switch
from mazeladder.graph.shortest_paths import sorted_paths, ways_onward
from mazeladder.ladder.answer import Answer
from mazeladder.ladder.spelling import changed_letter, normalise_word
from mazeladder.limits import LONGEST_CLUE
from mazeladder.links import Fields
from mazeladder.paper.settings import one_line


@dataclass(frozen=True)
class LadderHelp:
    mark: bool  # the letter that changes
    rungs: bool  # Some are filled in.
    bank: bool  # The missing words are listed.
    clues: dict[str, str]  # by word

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        mark, rungs, bank = (read_switch(fields, name) for name in ("mark", "rungs", "bank"))
        return cls(mark, rungs, bank, _read_clues(fields.get("clues", "")))

    def to_fields(self) -> dict[str, str]:
        switches = {"mark": self.mark, "rungs": self.rungs, "bank": self.bank}
        clues = "\n".join(f"{word}: {clue}" for word, clue in self.clues.items())
        fields = {name: "1" for name, is_on in switches.items() if is_on}
        return fields | {"clues": clues} if clues else fields

    def missing(self, answer: tuple[str, ...]) -> list[str]:
        """The words that the pupil must find. Given rungs take turns with them."""
        return list(answer[1 : -1 : 2 if self.rungs else 1])

    def other_answers(self, ladder: tuple[str, ...], answer: Answer) -> tuple[int, list[str]]:
        """How many other shortest ladders fit a sheet with this help, and the first of them."""
        missing = self.missing(ladder)
        layers = []
        for word, layer in zip(ladder, answer.layers, strict=True):
            is_given = word not in missing or word in self.clues
            layers.append({word} if is_given else layer & set(missing) if self.bank else layer)
        marked = {
            word: changed_letter(*step)
            for layer, step in zip(layers, pairwise(ladder), strict=False)
            for word in layer
        }

        def steps(word: str) -> list[str]:
            return [
                other
                for other in answer.neighbors(word)
                if not self.mark or changed_letter(word, other) == marked[word]
            ]

        others = (path for path in sorted_paths(layers, steps) if tuple(path) != ladder)
        return ways_onward(layers, steps)[ladder[0]] - 1, next(others, [])


def _read_clues(text: str) -> dict[str, str]:
    clues = {}
    for line in filter(str.strip, text.splitlines()):
        match = re.fullmatch(r"([^:\t]+)[:\t](.*)", line.lstrip())  # A spreadsheet pastes tabs.
        if not match:
            raise InputError(
                f"{quoted(line)} needs a word, a colon and a clue, like “cat: It purrs”.", "clues"
            )
        word, clue = normalise_word(match[1]), one_line(match[2])
        if len(clue) > LONGEST_CLUE:
            raise InputError(
                f"The clue for {quoted(word)} is too long. The limit is {LONGEST_CLUE} characters.",
                "clues",
            )
        if clue:
            clues[word] = clue
    return clues
