"""A ladder climbed one rung at a time."""

from dataclasses import replace

from mazeladder.errors import InputError, quoted
from mazeladder.ladder.answer import find_answer
from mazeladder.ladder.rules import allowed_steps
from mazeladder.ladder.settings import LadderSettings
from mazeladder.ladder.spelling import changed_letter, letters
from mazeladder.ladder.word_list import WordList
from mazeladder.wording import counted


class Game:
    def __init__(self, settings: LadderSettings, words: WordList) -> None:
        self.settings, self.words = settings, words
        self.rungs = [settings.start]
        self.par = len(find_answer(settings, words).layers) - 1
        self._steps = allowed_steps(settings, words).neighbors

    @property
    def is_won(self) -> bool:
        return self.rungs[-1] == self.settings.end

    def climb(self, word: str) -> None:
        """Add a rung, or raise InputError to say why not."""
        if self.is_won or word in self.rungs or word not in self._steps(self.rungs[-1]):
            raise InputError(self._why_not(word), "word")
        self.rungs.append(word)

    def hints(self) -> list[str]:
        """A gentle hint and then a plain one, from wherever the player has got to."""
        here, used = self.rungs[-1], (*self.settings.avoid, *self.rungs[:-1])
        answer = find_answer(replace(self.settings, start=here, avoid=used), self.words)
        # Rare words are worth a hint only while they can still reach par.
        is_on_par = len(self.rungs) + len(answer.layers) - 2 == self.par
        ladder = answer.ladder if is_on_par else answer.common_ladder or answer.ladder
        if ladder is None:
            return [f"{quoted(here)} is a dead end. Undo it and try another word."]
        growth, changed = (
            len(letters(ladder[1])) - len(letters(here)),
            changed_letter(here, ladder[1]),
        )
        if changed is None or growth:
            move = "adding a letter" if growth > 0 else "dropping a letter"
        else:
            move = f"changing letter {changed + 1}, the {quoted(letters(here)[changed])}"
        rare = " It is a rare word." if self.words.is_rare(ladder[1]) else ""
        return [
            f"Try {move}. You can finish in {counted(len(ladder) - 1, 'step')}.{rare}",
            f"Try {quoted(ladder[1])}.{rare}",
        ]

    def result(self) -> str:
        steps = len(self.rungs) - 1
        if steps == self.par:
            return f"{counted(steps, 'step')}, right on par. No ladder is shorter!"
        return f"{counted(steps, 'step')}, {steps - self.par} over par. Can you find a shorter one?"

    def _why_not(self, word: str) -> str:
        last = self.rungs[-1]
        old, new = letters(last), letters(word)
        if self.is_won:
            return "This ladder is finished."
        if not word:
            return "Type the next word."
        if word in self.rungs:
            return f"You have already used {quoted(word)}."
        if word in self.settings.avoid:
            return f"{quoted(word)} is one of the words to avoid."
        if len(new) == len(old):
            changes = sum(a != b for a, b in zip(old, new, strict=True))
            if changes > 1:
                return (
                    f"{quoted(word)} changes {changes} letters of {quoted(last)}. Change just one."
                )
        elif not self.settings.resize:
            return f"{quoted(word)} has {counted(len(new), 'letter')}. It needs {len(old)}."
        elif word in self.words.ranks:
            return f"{quoted(word)} is not one step away. Change, add or drop just one letter."
        return f"{quoted(word)} is not in {self.words.title}."
