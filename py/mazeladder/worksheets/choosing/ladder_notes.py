"""What a teacher should know about a set of ladders before she hands it out."""

from collections.abc import Iterator, Mapping, Sequence

from mazeladder.errors import quoted
from mazeladder.ladder.rules import near_spellings
from mazeladder.messages import listed, plural, tr
from mazeladder.words.clues import gives_away
from mazeladder.words.word_list import bundled_list
from mazeladder.worksheets.choosing.ladders import LadderSet
from mazeladder.worksheets.settings import GROWS, PrintSettings

_MOST_NAMED = 30


def notes_on(the_set: LadderSet, count: int) -> list[str]:
    notes = [
        *_on_typos(the_set),
        *the_set.help.notes,
        *_on_the_choice(the_set, count),
        *_on_spelling(the_set),
    ]
    if the_set.week and not count:
        notes.append(
            tr(
                "No word fits a ladder, so each has a line to write on. A word fits if it is one "
                "step from a word of this age, and has no capital or apostrophe."
            )
        )
    return list(filter(None, notes))


def _on_typos(the_set: LadderSet) -> Iterator[str]:
    spelling = the_set.spelling
    doubtful = list(filter(spelling.is_doubtful, spelling.words)) if spelling else []
    if not doubtful:
        return
    check = tr("Not in our word list, so check the spelling: {words}.", words=_some(doubtful))
    meant = [near_spellings(word, bundled_list("common"))[:1] for word in doubtful[:_MOST_NAMED]]
    guesses = _some([word for near in meant for word in near])
    yield " ".join([check, tr("Did you mean {words}?", words=guesses)]) if guesses else check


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
    if not (week := the_set.week):
        return
    spelling = week.spelling
    if the_set.fields.get("kind") != the_set.settings.kind:
        yield tr("Spelling words make clue ladders, so that they go in the blanks.")
    if not spelling.is_english and set(the_set.source.words.ranks) == set(spelling.words):
        yield tr(
            "These words do not look English, so no English words join them up. For longer "
            "ladders, choose a word list in their language."
        )
    for reason, texts in week.skipped.items():
        yield tr("Not used: {words}. {reason}", words=_some(texts), reason=reason)
    if week.meanings:
        yield tr("The meanings beside your spelling words are their clues.")
    for guess in week.guesses:
        yield tr("Spelling words: {guess}", guess=guess)


def notes_on_clues(
    settings: PrintSettings,
    clues: Mapping[str, str],
    clueless: Sequence[str],
    unused: Sequence[str],
) -> Iterator[str]:
    """`clueless` are the blanks that have no clue of ours, and `unused` her clues' other words."""
    waiting = [word for word in clueless if word not in clues]
    if waiting and settings.kind == "clue-ladders":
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
    if unused and not settings.is_spelling:  # They may be for another week's list.
        yield plural(
            "This word is in no blank, so its clue is not used: {words}.",
            "These words are in no blank, so their clues are not used: {words}.",
            len(unused),
            words=_some(unused),
        )
    if telling := [word for word in clues if word not in unused and gives_away(clues[word], word)]:
        yield tr(
            "Check these words' clues, which hold their answers: {words}.", words=_some(telling)
        )


def _some(words: Sequence[str]) -> str:
    named = listed(map(quoted, words[:_MOST_NAMED]))
    more = len(words) - _MOST_NAMED
    if more <= 0:
        return named
    return plural("{words} and {count:,} other", "{words} and {count:,} others", more, words=named)
