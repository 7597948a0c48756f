"""The four things that a step of a clue ladder may do."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from mazeladder.errors import InputError, quoted
from mazeladder.limits import LONGEST_RUNG, MOST_LADDER_WORDS
from mazeladder.messages import tr
from mazeladder.words.ages import AGES
from mazeladder.words.letters import changed_letter, in_abc_order, letters, patterns
from mazeladder.words.list_cells import is_word

Move = Literal["change", "add", "drop", "rearrange"]


def move_between(before: str, after: str) -> Move | None:
    old, new = letters(before), letters(after)
    if len(old) == len(new):
        changes = sum(a != b for a, b in zip(old, new, strict=True))
        if changes == 1:
            return "change"
        return "rearrange" if changes and in_abc_order(before) == in_abc_order(after) else None
    if before in patterns(after, blank=""):
        return "add"
    return "drop" if after in patterns(before, blank="") else None


def new_letter(before: str, after: str) -> int | None:
    """Which letter of `after` was changed or added, if one was."""
    return None if move_between(before, after) == "rearrange" else changed_letter(before, after)


def instruction(before: str, after: str, age: int) -> str:
    """The youngest are also told where, if it is at one end."""
    move = move_between(before, after)
    if move == "change" and age == AGES[0]:
        if changed_letter(before, after) == 0:
            return tr("Change the first letter.")
        if changed_letter(before, after) == len(letters(after)) - 1:
            return tr("Change the last letter.")
    if move == "rearrange":
        return tr("Mix up the letters.") if age == AGES[0] else tr("Rearrange the letters.")
    if move == "change":
        return tr("Change one letter.")
    return tr("Add a letter.") if move == "add" else tr("Drop a letter.")


def only_changes(words: Sequence[str]) -> bool:
    return all(move_between(*step) == "change" for step in pairwise(words))


def check_ladder(words: Sequence[str], must_only_change: bool = False) -> None:
    """Raises InputError at the first thing that breaks the rule."""
    if len(words) < 2:
        raise InputError(tr("A ladder needs at least two words."))
    if len(words) > MOST_LADDER_WORDS:
        limit = MOST_LADDER_WORDS
        raise InputError(
            tr("That is too many words for a ladder. The limit is {limit}.", limit=limit)
        )
    for word in words:
        if len(letters(word)) > LONGEST_RUNG:
            raise InputError(
                tr(
                    "{word} has too many letters for a rung. The limit is {limit}.",
                    word=quoted(word),
                    limit=LONGEST_RUNG,
                )
            )
        if not is_word(word):
            raise InputError(tr("{word} is not only letters.", word=quoted(word)))
        if words.count(word) > 1:
            raise InputError(tr("{word} is in this ladder twice.", word=quoted(word)))
    for before, after in pairwise(words):
        move, last, word = move_between(before, after), quoted(before), quoted(after)
        if must_only_change and move != "change":
            raise InputError(
                tr(
                    "{last} to {word} breaks the rule: change just one letter.",
                    last=last,
                    word=word,
                )
            )
        if move is None:
            raise InputError(
                tr(
                    "{last} to {word} breaks the rule: change, add or drop just one letter, or "
                    "rearrange the letters.",
                    last=last,
                    word=word,
                )
            )
