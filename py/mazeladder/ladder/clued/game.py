"""A clue ladder climbed one rung at a time."""

from collections import Counter

from mazeladder.errors import InputError, quoted
from mazeladder.ladder.clued.ladder import ClueLadder
from mazeladder.ladder.clued.moves import move_between
from mazeladder.messages import plural, tr
from mazeladder.words.letters import letters


class ClueGame:
    def __init__(self, ladder: ClueLadder) -> None:
        self.ladder = ladder
        self.rungs = [ladder.words[0]]

    @property
    def is_won(self) -> bool:
        return len(self.rungs) == len(self.ladder.words)

    @property
    def wanted(self) -> str:
        return self.ladder.words[len(self.rungs)]

    def climb(self, word: str) -> None:
        """Add a rung, or raise InputError to say why not."""
        if self.is_won or word != self.wanted:
            raise InputError(self._why_not(word), "word")
        self.rungs.append(word)

    def hints(self) -> list[str]:
        """A gentle hint and then a plain one."""
        if self.is_won:
            return []
        before, after = letters(self.rungs[-1]), letters(self.wanted)
        if gained := Counter(after) - Counter(before):
            gentle = tr("The new letter is {letter}.", letter=quoted(min(gained)))
        elif lost := Counter(before) - Counter(after):
            gentle = tr("Take away {letter}.", letter=quoted(min(lost)))
        else:
            gentle = tr("It begins with {letter}.", letter=quoted(after[0]))
        return [gentle, tr("Try {word}.", word=quoted(self.wanted))]

    def result(self) -> str:
        return plural("You solved {count} clue.", "You solved {count} clues.", len(self.rungs) - 1)

    def stars(self, hints: int) -> int:
        """One for finishing, one for using two hints at most, and one for using none."""
        return 1 + (hints <= 2) + (not hints)

    def _why_not(self, word: str) -> str:
        if self.is_won:
            return tr("This ladder is finished.")
        if not word:
            return tr("Type the next word.")
        last = self.rungs[-1]
        if move_between(last, word) == move_between(last, self.wanted):
            return tr("{word} is a good try, but read the clue again.", word=quoted(word))
        return tr(
            "Not {word}. Start from {last}. {instruction}",
            word=quoted(word),
            last=quoted(last),
            instruction=self.ladder.prompts()[self.wanted].instruction,
        )
