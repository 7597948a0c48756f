"""What a teacher should know about a set of ladders before she hands it out."""

from collections.abc import Iterator, Sequence

from mazeladder.errors import quoted
from mazeladder.messages import listed, plural, tr
from mazeladder.words.clues import gives_away
from mazeladder.worksheets.choosing.ladders import LadderSet
from mazeladder.worksheets.layout.ladder_item import LadderItem
from mazeladder.worksheets.settings import GROWS

_MOST_NAMED = 30


def notes_on(
    the_set: LadderSet, items: Sequence[LadderItem], clueless: list[str], lined: list[str]
) -> list[str]:
    """`clueless` are the blanks that have no clue of ours, and `lined` the words in no blank."""
    notes = [
        *the_set.help.notes,
        *_on_the_choice(the_set, len(items)),
        *_on_spelling(the_set),
        *_on_clues(the_set, items, clueless, lined),
    ]
    return list(filter(None, notes))


def _on_the_choice(the_set: LadderSet, count: int) -> Iterator[str]:
    settings = the_set.settings
    is_new = the_set.fields.get(GROWS) or not the_set.fields.get("puzzles")
    if count < settings.count and is_new and not settings.is_spelling:
        yield plural(
            "These words make only {count:,} ladder that is unlike the others.",
            "These words make only {count:,} ladders that are unlike each other.",
            count,
        )
    if the_set.is_repetitive:
        yield tr("There are few ladders of this kind, so some are alike. Ask for fewer.")
    if len(the_set.own_that_fit()) < len(the_set.own):
        yield tr("Your own ladders that add, drop or rearrange letters print only as clue ladders.")
    if the_set.source.choice.kept and not the_set.has_clues and settings.qr:
        yield tr("QR codes are left out, because this word list is too long for a link.")


def _on_spelling(the_set: LadderSet) -> Iterator[str]:
    spelling, table = the_set.spelling, the_set.spelling_table
    if not (spelling and table):
        return
    if the_set.fields.get("kind") != the_set.settings.kind:
        yield tr("Spelling words make clue ladders, so that they go in the blanks.")
    if not spelling.is_english and set(the_set.source.words.ranks) == set(spelling.words):
        yield tr(
            "These words do not look English, so no English words join them up. For longer "
            "ladders, choose a word list in their language."
        )
    for reason, texts in table.skipped_by_reason().items():
        yield tr("Not used: {words}. {reason}", words=_some(texts), reason=reason)
    for guess in table.guesses():
        yield tr("Spelling words: {guess}", guess=guess)
    yield spelling.doubt(spelling.words)


def _on_clues(
    the_set: LadderSet, items: Sequence[LadderItem], clueless: list[str], lined: list[str]
) -> Iterator[str]:
    clues = the_set.help.clues
    waiting = [word for word in clueless if word not in clues]
    if waiting and the_set.has_clues:
        yield plural(
            "This word has no clue, so its letters are given instead: {words}. Press Edit to "
            "write one.",
            "These words have no clue, so their letters are given instead: {words}. Press Edit to "
            "write some.",
            len(waiting),
            words=_some(waiting),
        )
    elif waiting and clues:
        yield plural(
            "This word has no clue: {words}.",
            "These words have no clue: {words}.",
            len(waiting),
            words=_some(waiting),
        )
    printed = {word for item in items for word in item.missing}.union(lined)
    if unused := [word for word in clues if word not in printed]:
        yield plural(
            "Only missing words get clues, so this is not used: {words}.",
            "Only missing words get clues, so these are not used: {words}.",
            len(unused),
            words=_some(unused),
        )
    if telling := [word for word in clues if word in printed and gives_away(clues[word], word)]:
        yield tr(
            "Check these words' clues, which hold their answers: {words}.", words=_some(telling)
        )


def _some(words: Sequence[str]) -> str:
    named = listed(map(quoted, words[:_MOST_NAMED]))
    more = len(words) - _MOST_NAMED
    if more <= 0:
        return named
    return plural("{words} and {count:,} other", "{words} and {count:,} others", more, words=named)
