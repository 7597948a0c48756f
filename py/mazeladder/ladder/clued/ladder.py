"""One clue ladder, and the link that carries it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, Self

from mazeladder.errors import InputError, quoted
from mazeladder.ladder.clued.moves import check_ladder, instruction
from mazeladder.limits import LONGEST_CLUE, LONGEST_TITLE
from mazeladder.links.fields import Fields
from mazeladder.links.packing import pack, unpack
from mazeladder.messages import tr
from mazeladder.paper.pictures import pictures
from mazeladder.text.lines import one_line
from mazeladder.words.ages import AGES, read_age
from mazeladder.words.clue_book import our_clues, titled_pairs
from mazeladder.words.letters import letters, normalise_word

DEFAULT_AGE = 8
_MOST_BYTES = 8_000


class Prompt(NamedTuple):
    """What stands beside an empty rung."""

    instruction: str
    clue: str
    picture: str = ""


@dataclass(frozen=True)
class ClueLadder:
    words: tuple[str, ...]  # Only the first is given.
    title: str
    clues: Mapping[str, str]  # for each of the others; empty where there is none
    age: int

    @classmethod
    def of_words(
        cls,
        words: Iterable[str],
        age: int,
        own_clues: Mapping[str, str],
        is_english: bool = True,
        title: str | None = None,
    ) -> Self:
        """With our title and clues, where there are none of the teacher's."""
        words, ours = tuple(words), our_clues() if is_english else {}
        clues = {word: own_clues.get(word, ours.get(word, "")) for word in words[1:]}
        if title is None:
            title = titled_pairs().get((words[0], words[-1]), "") if is_english else ""
        return cls(words, title, clues, age or DEFAULT_AGE)

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        """The lines are the words, the title after an =, and each clue after its word and an =."""
        data = unpack(fields["clued"].strip(), _MOST_BYTES) or b""
        first, *lines = data.decode(errors="replace").split("\n")
        words = list(map(normalise_word, first.split()))
        texts = {word: one_line(text) for word, _, text in (each.partition("=") for each in lines)}
        try:
            check_ladder(words)
            if max(map(len, texts.values()), default=0) > max(LONGEST_CLUE, LONGEST_TITLE):
                raise InputError("")
        except InputError:
            raise InputError(
                tr("This link is damaged: its ladder cannot be read. Ask for it again."), "clued"
            ) from None
        return cls.of_words(words, read_age(fields), texts, title=texts.get(""))

    def to_fields(self) -> dict[str, str]:
        """Packed, so that the address gives no answer away. Our own texts need not travel."""
        usual = self.of_words(self.words, self.age, {})
        texts, usual_texts = ({"": each.title, **each.clues} for each in (self, usual))
        lines = [f"{word}={text}" for word, text in texts.items() if text != usual_texts[word]]
        packed = pack("\n".join([" ".join(self.words), *lines]).encode())
        return {"clued": packed, "age": str(self.age), "mode": "play"}

    @property
    def has_our_clues(self) -> bool:
        return any(clue == our_clues().get(word) for word, clue in self.clues.items())

    def prompts(self) -> dict[str, Prompt]:
        return {
            word: Prompt(
                instruction(before, word, self.age),
                self.clues[word] or _from_letters(before, word),
                self._picture(word),
            )
            for before, word in pairwise(self.words)
        }

    def _picture(self, word: str) -> str:
        """A teacher's clue may be for another meaning than the picture's."""
        is_helpful = self.age < AGES[-1] and self.clues[word] == our_clues().get(word)
        return word if is_helpful and word in pictures() else ""


def _from_letters(before: str, word: str) -> str:
    """In place of a clue."""
    parts, in_order = letters(word), sorted(letters(word))
    if in_order == sorted(letters(before)):  # The child has these letters already.
        return tr("It begins with {letter}.", letter=quoted("".join(parts[: len(parts) // 2])))
    jumbled = in_order[::-1] if "".join(in_order) == word else in_order
    return tr("Use these letters: {letters}", letters=" ".join(jumbled))
