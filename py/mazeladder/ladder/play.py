"""A ladder climbed one rung at a time."""

from dataclasses import replace

from mazeladder.errors import InputError, quoted
from mazeladder.ladder.answer import find_answer
from mazeladder.ladder.rules import allowed_steps
from mazeladder.ladder.settings import LadderSettings
from mazeladder.messages import plural, tr
from mazeladder.words.clue_book import our_clues
from mazeladder.words.letters import changed_letter, letters, without_accents
from mazeladder.words.word_list import WordList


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
        word = self._with_accents(word)
        if self.is_won or word in self.rungs or word not in self._steps(self.rungs[-1]):
            raise InputError(self._why_not(word), "word")
        if self.words.is_beyond_the_reader(word) and word not in (self._way_on() or ()):
            message = tr("Check how you spell {word}, or try another word.", word=quoted(word))
            raise InputError(message, "word")
        self.rungs.append(word)

    def hints(self) -> list[str]:
        """A gentle hint and then a plain one, from wherever the player has got to."""
        here, ladder = self.rungs[-1], self._way_on()
        if ladder is None:
            return [tr("{here} is a dead end. Undo it and try another word.", here=quoted(here))]
        rare = [tr("It is a rare word.")] if self.words.is_rare(word := ladder[1]) else []
        left = plural(
            "You can finish in {count:,} step.",
            "You can finish in {count:,} steps.",
            len(ladder) - 1,
        )
        clue = our_clues().get(word) if self.words.is_english else None
        about = [tr("Clue: {clue}", clue=clue)] if clue else rare
        return [
            " ".join([_move_to_try(here, word), left, *about]),
            " ".join([tr("Try {word}.", word=quoted(word)), *rare]),
        ]

    def result(self) -> str:
        steps = len(self.rungs) - 1
        if steps == self.par:
            return plural(
                "{count:,} step, right on par. No ladder is shorter!",
                "{count:,} steps, right on par. No ladder is shorter!",
                steps,
            )
        return plural(
            "{count:,} step, {over} over par. Can you find a shorter one?",
            "{count:,} steps, {over} over par. Can you find a shorter one?",
            steps,
            over=steps - self.par,
        )

    def stars(self, hints: int) -> int:
        """One for finishing, one for coming near par, and one for par with no help."""
        over = len(self.rungs) - 1 - self.par
        return 1 + (over <= 2) + (not over and not hints)

    def _with_accents(self, typed: str) -> str:
        """Not every keyboard has them, so "arbol" will do where only our "árbol" fits."""
        steps = [step for step in self._steps(self.rungs[-1]) if step not in self.rungs]
        meant = [s for s in steps if without_accents(s) == typed and s not in self.words.own]
        return meant[0] if len(meant) == 1 and typed not in steps else typed

    def _way_on(self) -> list[str] | None:
        here, used = self.rungs[-1], (*self.settings.avoid, *self.rungs[:-1])
        answer = find_answer(replace(self.settings, start=here, avoid=used), self.words)
        # Rare words are worth a hint only while they can still reach par.
        is_on_par = len(self.rungs) + len(answer.layers) - 2 == self.par
        return answer.ladder if is_on_par else answer.common_ladder or answer.ladder

    def _why_not(self, word: str) -> str:
        last = self.rungs[-1]
        old, new = letters(last), letters(word)
        if self.is_won:
            return tr("This ladder is finished.")
        if not word:
            return tr("Type the next word.")
        if word in self.rungs:
            return tr("You have already used {word}.", word=quoted(word))
        if word in self.settings.avoid:
            return tr("{word} is one of the words to avoid.", word=quoted(word))
        if len(new) == len(old):
            changes = sum(a != b for a, b in zip(old, new, strict=True))
            if changes > 1:
                return plural(
                    "{word} changes {count} letter of {last}. Change just one.",
                    "{word} changes {count} letters of {last}. Change just one.",
                    changes,
                    word=quoted(word),
                    last=quoted(last),
                )
        elif not self.settings.resize:
            return plural(
                "{word} has {count} letter. It needs {needed}.",
                "{word} has {count} letters. It needs {needed}.",
                len(new),
                word=quoted(word),
                needed=len(old),
            )
        elif word in self.words.ranks:
            return tr(
                "{word} is not one step away. Change, add or drop just one letter.",
                word=quoted(word),
            )
        return tr("{word} is not in {word_list}.", word=quoted(word), word_list=self.words.title)


def _move_to_try(here: str, word: str) -> str:
    old, changed = letters(here), changed_letter(here, word)
    if changed is None:
        return tr("Try dropping a letter.")
    if len(letters(word)) > len(old):
        return tr("Try adding a letter.")
    return tr(
        "Try changing letter {number}, the {letter}.",
        number=changed + 1,
        letter=quoted(old[changed]),
    )
