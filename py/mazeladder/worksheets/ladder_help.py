"""The help that a ladder sheet gives."""

from collections.abc import Container, Set
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from mazeladder.errors import about_field
from mazeladder.graph.shortest_paths import sorted_paths, ways_onward
from mazeladder.ladder.answer import Answer
from mazeladder.links.fields import Fields, read_switch, without_empty
from mazeladder.messages import tr
from mazeladder.text.table import Table
from mazeladder.words.clues import CLUE_PARTINGS, clues_as_text, read_clues
from mazeladder.words.letters import changed_letter


@dataclass(frozen=True)
class LadderHelp:
    mark: bool  # the letter that changes
    rungs: bool  # Some are filled in.
    bank: bool  # The missing words are listed.
    clues: dict[str, str]  # by word
    clues_text: str
    notes: tuple[str, ...]  # on what was left out of that text

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        mark, rungs, bank = (read_switch(fields, name) for name in ("mark", "rungs", "bank"))
        text = fields.get("clues", "")
        with about_field("clues"):
            table = Table(text, CLUE_PARTINGS)
            clues = read_clues(table)
        report = table.report() if clues else []
        notes = tuple(tr("Clues: {sentence}", sentence=sentence) for sentence, _ in report)
        # Text is tidied only if nothing that was typed would be lost.
        return cls(mark, rungs, bank, clues, text if notes else clues_as_text(clues), notes)

    def to_fields(self) -> dict[str, str]:
        switches = {"mark": self.mark, "rungs": self.rungs, "bank": self.bank}
        fields = {name: "1" for name, is_on in switches.items() if is_on}
        return fields | without_empty({"clues": self.clues_text})

    def missing(self, answer: tuple[str, ...]) -> list[str]:
        """The words that the pupil must find. Given rungs take turns with them."""
        return list(answer[1 : -1 : 2 if self.rungs else 1])

    def missing_with_clues(self, answer: tuple[str, ...], spelling: Container[str]) -> list[str]:
        """The last word is to be found too, and a spelling word is never filled in."""
        steps = enumerate(answer[1:])
        return [word for at, word in steps if not (self.rungs and at % 2) or word in spelling]

    def other_answers(
        self, ladder: tuple[str, ...], answer: Answer, known: Set[str]
    ) -> tuple[int, list[str]]:
        """How many other shortest ladders fit this help, and the first that keeps to `known`."""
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

        fit_to_show = [{w for w in layer if w in known or w in ladder} for layer in layers]
        others = (path for path in sorted_paths(fit_to_show, steps) if tuple(path) != ladder)
        return ways_onward(layers, steps)[ladder[0]] - 1, next(others, [])
