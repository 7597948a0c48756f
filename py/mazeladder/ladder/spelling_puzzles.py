"""Shortest-ladder puzzles that have a week's spelling words at their ends."""

from collections import Counter
from collections.abc import Set
from typing import NamedTuple

from mazeladder.chance import Chance
from mazeladder.jobs import Job, Progress
from mazeladder.ladder.par import Puzzle, Source, fair_puzzle, pars_from
from mazeladder.ladder.puzzle_words import can_end_puzzle, known_words
from mazeladder.messages import tr
from mazeladder.words.spelling_list import SpellingList

_PAIR_PARS = range(2, 7)
_LONE_PARS = (3, 4, 2)  # Best first. One step would leave nothing to find.


class SpellingPuzzles(NamedTuple):
    puzzles: list[Puzzle]
    unused: dict[str, str]  # each word that is in no puzzle, and why


def spelling_puzzles(spelling: SpellingList, seed: str, source: Source) -> Job[SpellingPuzzles]:
    """Each word ends one puzzle: with another of the words if it can, or else with a known one."""
    chance, usable = Chance(seed), spelling.rung_words
    waiting = [usable[index] for index in chance.shuffled(len(usable))]
    found: list[Puzzle] = []
    used: set[str] = set()
    for tier in known_words(source, is_easy=True):
        known, reach = {*tier, *usable}, {}
        for done, word in enumerate(waiting):
            yield Progress(tr("Pairing words"), done / len(waiting))
            reach[word] = pars_from(word, known, _PAIR_PARS[-1], source.words)
        found += _pair_up(reach, known, source)
        used = _ends_of(found)
        for done, word in enumerate(waiting):
            yield Progress(tr("Making puzzles"), done / len(waiting))
            if word not in used:
                goals = _goals(reach[word], used, source, chance)
                fair = (fair_puzzle(word, goal, known, source) for goal in goals)
                if puzzle := next(filter(None, fair), None):
                    found.append(puzzle)
                    used |= _ends_of([puzzle])
        waiting = [word for word in waiting if word not in used]
    unused = (word for word in spelling.words if word not in used)
    return SpellingPuzzles(
        sorted(found, key=lambda puzzle: (puzzle.par, puzzle.answer)),
        {word: _why_unused(word, spelling, source) for word in unused},
    )


def _ends_of(puzzles: list[Puzzle]) -> set[str]:
    return {end for puzzle in puzzles for end in (puzzle.settings.start, puzzle.settings.end)}


def _pair_up(reach: dict[str, dict[str, int]], known: Set[str], source: Source) -> list[Puzzle]:
    """Words with the fewest possible partners choose first, so that few are left over."""
    pairs = [(a, b) for a in reach for b in reach if reach[a].get(b, 0) in _PAIR_PARS]
    partners = Counter(word for pair in pairs for word in pair)
    found, free = [], set(reach)
    for start, end in sorted(pairs, key=lambda pair: min(partners[word] for word in pair)):
        if {start, end} <= free and (puzzle := fair_puzzle(start, end, known, source)):
            found.append(puzzle)
            free -= {start, end}
    return found


def _goals(pars: dict[str, int], used: Set[str], source: Source, chance: Chance) -> list[str]:
    """For a word that has no partner. The least flawed come first."""

    def flaws(goal: str) -> tuple[float, ...]:
        is_dull = not can_end_puzzle(goal, source.words)
        return goal in used, is_dull, _LONE_PARS.index(pars[goal]), chance.fraction()

    return sorted((goal for goal, par in pars.items() if par in _LONE_PARS), key=flaws)


def _why_unused(word: str, spelling: SpellingList, source: Source) -> str:
    if word in spelling.rung_words and source.words.graph.neighbors(word):
        return tr("No ladder of everyday words leads two steps away.")
    return spelling.flaw(word) or tr("Changing one letter never makes another word.")
