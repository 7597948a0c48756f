"""The calls behind the Print tab's Edit buttons. Each edit is a change to the link's fields."""

from typing import TypedDict

from mazeladder.bridge.calls import Problem, call, describe
from mazeladder.errors import InputError, about_field, quoted
from mazeladder.jobs import Job
from mazeladder.ladder.clued.choosing import Words
from mazeladder.ladder.clued.moves import check_ladder
from mazeladder.links.fields import Fields
from mazeladder.messages import tr
from mazeladder.words.clues import gives_away
from mazeladder.worksheets.editing import Editor, open_editor
from mazeladder.worksheets.own_ladders import split_rungs
from mazeladder.worksheets.sheet_ladders import ladder_item


class LadderDraft(TypedDict):
    title: str
    words: str
    clues: Fields  # only those that were typed, by word


class DraftRung(TypedDict):
    word: str
    instruction: str
    clue: str
    warning: str


class CheckedDraft(TypedDict):
    problem: Problem | None
    rungs: list[DraftRung]  # that take a clue
    changes: Fields | None  # that put it on the sheet


@call
def draft(fields: Fields, number: int) -> Job[LadderDraft]:
    """A ladder as it stands. Number 0 is one that is not yet in the set."""
    editor = yield from open_editor(fields)
    words = editor.ladder(number)
    return {"title": editor.title_of(words), "words": " ".join(words), "clues": {}}


@call
def check(fields: Fields, number: int, typed: LadderDraft) -> Job[CheckedDraft]:
    editor, words = (yield from open_editor(fields)), split_rungs(typed["words"])
    rungs: list[DraftRung] = []
    try:
        with about_field("words"):
            check_ladder(words, must_only_change=not editor.set.has_clues)
        rungs = _rungs(editor, words, typed["clues"])
        changes = editor.put(number, words, typed["title"], typed["clues"])
    except InputError as error:
        return {"problem": describe(error), "rungs": rungs, "changes": None}
    return {"problem": None, "rungs": rungs, "changes": changes}


@call
def swap(fields: Fields, number: int, attempt: int) -> Job[Fields]:
    return (yield from (yield from open_editor(fields)).swap(number, attempt))


@call
def remove(fields: Fields, number: int) -> Job[Fields]:
    return (yield from open_editor(fields)).remove(number)


def _rungs(editor: Editor, words: Words, typed: Fields) -> list[DraftRung]:
    item, rungs = ladder_item(words, editor.set), list[DraftRung]()
    for word in item.missing:
        clue = typed.get(word, editor.clue_for(word))
        rungs.append(
            {
                "word": word,
                "instruction": item.prompts[word].instruction if word in item.prompts else "",
                "clue": clue,
                "warning": _warning(editor, word, clue.strip()),
            }
        )
    return rungs


def _warning(editor: Editor, word: str, clue: str) -> str:
    the_set = editor.set
    if gives_away(clue, word):
        return tr("This clue holds its answer.")
    is_spelling_word = the_set.spelling and word in the_set.spelling.written
    if word not in the_set.source.words.ranks and not is_spelling_word:
        return tr(
            "{word} is not in {word_list}. Check the spelling.",
            word=quoted(word),
            word_list=the_set.source.words.title,
        )
    if clue or not the_set.has_clues:
        return ""
    if the_set.has_our_clue(word):
        return tr("Our clue will be used.")
    return tr("This word has no clue yet.")
