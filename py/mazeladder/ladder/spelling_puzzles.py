"""Puzzles that use a week's spelling words, bridged by everyday words."""

from collections import Counter
from collections.abc import Iterable, Set
from typing import NamedTuple

from mazeladder.chance import Chance
from mazeladder.errors import InputError, quoted
from mazeladder.jobs import Job, Progress
from mazeladder.ladder.par import Puzzle, fair_puzzle, pars_from
from mazeladder.ladder.puzzle_words import FAMILIAR_RANK, is_good_end, known_words
from mazeladder.limits import LONGEST_WORD, MOST_PUZZLES
from mazeladder.messages import listed, plural, tr
from mazeladder.text.table import Skipped
from mazeladder.words.letters import normalise_word
from mazeladder.words.word_list import COMMON_RANK, bundled_list

_BRIDGE_RANKS = (FAMILIAR_RANK, COMMON_RANK)  # The second only where the first fails.
_PAIR_PARS = range(2, 7)
_LONE_PARS = (3, 4, 2)  # Best first. One step would leave nothing to find.


class SpellingPuzzles(NamedTuple):
    puzzles: list[Puzzle]
    unused: dict[str, str]  # each word that is in no puzzle, and why
    unknown: list[str]  # in a puzzle but not in our list, so perhaps mistyped

    def left_out(self, skipped: Iterable[Skipped]) -> dict[str, list[str]]:
        """The unused words, and what was skipped in reading the list, grouped by reason."""
        groups: dict[str, list[str]] = {}
        for word, reason in self.unused.items():
            groups.setdefault(reason, []).append(word)
        for _, text, reason in skipped:
            groups.setdefault(tr("Skipped: {reason}.", reason=reason), []).append(text)
        return groups

    def doubt(self) -> str:
        """A sentence about the unknown words, or nothing."""
        words = listed(map(quoted, self.unknown))
        return words and tr(
            "Used, but not in our word list, so check the spelling: {words}.", words=words
        )


def spelling_puzzles(words: Iterable[str], seed: str) -> Job[SpellingPuzzles]:
    """Each word ends one puzzle: with another of the words if it can, or else with a common one."""
    given = _checked(words)
    chance = Chance(seed)
    usable = [word for word in given if len(word) <= LONGEST_WORD]
    waiting = [usable[index] for index in chance.shuffled(len(usable))]
    found: list[Puzzle] = []
    used: set[str] = set()
    for rank in _BRIDGE_RANKS:
        known, reach = known_words(rank).union(given), {}
        for done, word in enumerate(waiting):
            yield Progress(tr("Pairing words"), done / len(waiting))
            reach[word] = pars_from(word, known, _PAIR_PARS[-1])
        found += _pair_up(reach, known)
        used = _ends_of(found)
        for done, word in enumerate(waiting):
            yield Progress(tr("Making puzzles"), done / len(waiting))
            if word not in used and (
                puzzle := _lone_puzzle(word, reach[word], known, used, chance)
            ):
                found.append(puzzle)
                used |= _ends_of([puzzle])
        waiting = [word for word in waiting if word not in used]
    return SpellingPuzzles(
        sorted(found, key=lambda puzzle: (puzzle.par, puzzle.answer)),
        unused={word: _why_unused(word) for word in given if word not in used},
        unknown=[word for word in given if word in used and word not in bundled_list("full").ranks],
    )


def _checked(words: Iterable[str]) -> list[str]:
    given = list(dict.fromkeys(filter(None, map(normalise_word, words))))
    if not given:
        raise InputError(tr("There are no words in this spelling list."), "spelling")
    if len(given) > MOST_PUZZLES:
        raise InputError(
            plural(
                "This spelling list has {count:,} word. The limit is {limit}.",
                "This spelling list has {count:,} words. The limit is {limit}.",
                len(given),
                limit=MOST_PUZZLES,
            ),
            "spelling",
        )
    return given


def _ends_of(puzzles: list[Puzzle]) -> set[str]:
    return {end for puzzle in puzzles for end in (puzzle.settings.start, puzzle.settings.end)}


def _pair_up(reach: dict[str, dict[str, int]], known: Set[str]) -> list[Puzzle]:
    """Words with the fewest possible partners choose first, so that few are left over."""
    pairs = [(a, b) for a in reach for b in reach if reach[a].get(b, 0) in _PAIR_PARS]
    partners = Counter(word for pair in pairs for word in pair)
    found, free = [], set(reach)
    for start, end in sorted(pairs, key=lambda pair: min(partners[word] for word in pair)):
        if {start, end} <= free and (puzzle := fair_puzzle(start, end, known)):
            found.append(puzzle)
            free -= {start, end}
    return found


def _lone_puzzle(
    word: str, pars: dict[str, int], known: Set[str], used: Set[str], chance: Chance
) -> Puzzle | None:
    """The least flawed puzzle from a word that has no partner."""
    ranks = bundled_list("full").ranks

    def flaws(goal: str) -> tuple[float, ...]:
        is_hard_word, place = ranks[goal] > FAMILIAR_RANK, _LONE_PARS.index(pars[goal])
        return is_hard_word, goal in used, not is_good_end(goal), place, chance.fraction()

    goals = sorted((goal for goal, par in pars.items() if par in _LONE_PARS), key=flaws)
    return next(filter(None, (fair_puzzle(word, goal, known) for goal in goals)), None)


def _why_unused(word: str) -> str:
    words = bundled_list("full")
    if len(word) > LONGEST_WORD:
        return tr("Too long.")
    if words.graph.neighbors(word):
        return tr("No ladder of everyday words leads two steps away.")
    if word not in words.ranks:
        return tr(
            "Not in our word list, and not one letter from a word that is. Check the spelling."
        )
    return tr("Changing one letter never makes another word.")
