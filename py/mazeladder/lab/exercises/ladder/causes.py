"""Tries `find_ladder` on single steps, and reads the strings that it looked up in `words`."""

import re
from collections.abc import Iterator
from itertools import pairwise
from string import ascii_lowercase

from mazeladder.graph.search import breadth_first
from mazeladder.jobs import finish
from mazeladder.lab.causes.evidence import Evidence
from mazeladder.lab.exercises.ladder.cases import REPEATED_LETTER, Words, ladder_in
from mazeladder.lab.exercises.path_causes import path_causes
from mazeladder.lab.trial import Trial
from mazeladder.messages import listed, tr

_MOST_FORGOTTEN = 4  # letters. With more gone, something other than the alphabet is at fault.
_DETOUR = "cat cab cob cog"
_DIRECT = ("cat cab cob job", "fab cab cob cog")  # as long, and with all the same steps


def causes(evidence: Evidence) -> Iterator[str]:
    case, kind = evidence.case, evidence.finding.kind
    asked = [word for word in evidence.seen if isinstance(word, str)]

    def is_explained(origins: list[str]) -> bool:
        reached = set(origins)
        for word in asked:
            is_near = any(_letters_apart(word, known) <= 1 for known in reached)
            if not is_near and word not in (case.start, case.end):
                return False
            if is_near and word in case.words:
                reached.add(word)
        return True

    if kind in ("bad-step", "invented-path") and evidence.answer:
        if any(len(a) != len(b) for a, b in pairwise(evidence.answer)):
            yield tr("a word of another length is let in.")
        if not set(evidence.answer) <= set(case.words):
            yield tr("a string that is not in words is let in.")
    yield from path_causes(evidence, is_explained)
    if kind in ("missed-path", "not-shortest", "bad-step", "invented-path"):
        yield from _why_steps_are_missed(evidence)
    if kind == "missed-path" and _is_greedy(evidence):
        yield tr(
            "it only takes steps that bring it a letter nearer to the end. This ladder needs one "
            "that does not, so every neighbour must be tried."
        )


def _is_greedy(evidence: Evidence) -> bool:
    start, end, neighbors = evidence.case.question()
    steps = len(finish(breadth_first(start, end, neighbors)) or ()) - 1
    return (
        steps > _letters_apart(start, end)
        and all(evidence.is_right_on(ladder_in(words)) for words in _DIRECT)
        and evidence.attempt(ladder_in(_DETOUR)).answer is None
    )


def _letters_apart(a: str, b: str) -> int:
    return sum(x != y for x, y in zip(a, b, strict=True)) if len(a) == len(b) else len(a + b)


def _other_than(letter: str) -> str:
    """From the middle of the alphabet, so that code which only goes up or down misses many."""
    return "ncd" if letter == "m" else "mcd"


def _why_steps_are_missed(evidence: Evidence) -> Iterator[str]:
    def takes(start: str, place: int, letter: str) -> bool:
        return evidence.is_right_on(
            ladder_in(f"{start} {start[:place]}{letter}{start[place + 1 :]}")
        )

    missing = [letter for letter in ascii_lowercase if not takes(_other_than(letter), 0, letter)]
    places = [
        place for place in range(3) if not any(takes("bcd", place, letter) for letter in "fg")
    ]
    if len(places) == 3:
        return  # It takes no step at all.
    # With no way to the end, the code has to try all that it ever would.
    alone = Trial(evidence.check, evidence.program)
    alone.run(Words(("bcd", "www"), "bcd", "www"), 60_000)
    # A search from the other end has its own strings, which say nothing of these.
    tried = [word for word in alone.seen if isinstance(word, str) and word.count("w") < 2]
    searches_text = re.search(r"\.(replace|index|find)\(", evidence.program.source)
    if places and any(_letters_apart(word, "bcd") in (2, 3) for word in tried):
        yield tr("a letter is not put back before the next position is tried.")
    elif places and tried:
        yield tr(
            "it never changes the letter at position {places}, counting from 0.",
            places=listed(places),
        )
    elif tried and 0 < len(missing) <= _MOST_FORGOTTEN:
        yield tr(
            "it never tries {letters}: that is missing from its alphabet.", letters=listed(missing)
        )
    elif searches_text and not evidence.is_right_on(ladder_in(REPEATED_LETTER)):
        yield tr("replace() or index() finds the first such letter, not the one in this place.")
