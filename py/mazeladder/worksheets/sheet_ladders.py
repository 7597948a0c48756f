"""What a sheet says about one ladder: its blanks, its clues, its link and its other answers."""

from dataclasses import replace

from mazeladder.ladder.answer import counted_steps, find_answer
from mazeladder.ladder.clued.choosing import Words
from mazeladder.ladder.clued.ladder import ClueLadder, Prompt
from mazeladder.ladder.par import Puzzle
from mazeladder.languages import in_language
from mazeladder.links.link import write_link
from mazeladder.messages import language_field, listed, plural, tr
from mazeladder.words.languages import ENGLISH
from mazeladder.worksheets.choosing.ladders import LadderSet
from mazeladder.worksheets.layout.ladder_item import LadderItem
from mazeladder.worksheets.settings import BOX_SIDES


def ladder_item(words: Words, the_set: LadderSet) -> LadderItem:
    with in_language(the_set.settings.language):
        item = _with_clues(words, the_set) if the_set.has_clues else _plain(words, the_set)
        language = the_set.source.choice.language
        is_known = the_set.is_english or language is not ENGLISH
        note = language.note_if_foreign() if is_known else ""
    return replace(item, instruction=f"{item.instruction} {note}".strip())


def clue_ladder(words: Words, the_set: LadderSet) -> ClueLadder:
    clues, title = the_set.help.clues, the_set.own.get(words)
    return ClueLadder.of_words(words, the_set.age, clues, the_set.is_english, title)


def _with_clues(words: Words, the_set: LadderSet) -> LadderItem:
    ladder, help = clue_ladder(words, the_set), the_set.help
    spelling = the_set.spelling.words if the_set.spelling else []
    missing = help.missing_with_clues(words, spelling)
    practised = listed(word for word in missing if word in spelling)
    prompts = ladder.prompts()
    return LadderItem(
        words,
        missing,
        {word: prompts[word] for word in missing},
        help,
        instruction=tr("Start at the top. Use each clue to turn the word above into a new word."),
        link=write_link("ladder", ladder.to_fields() | language_field()),
        box=BOX_SIDES[the_set.age],
        title=ladder.title,
        key_note=[tr("Spelling words: {words}", words=practised)] if practised else [],
    )


def _plain(words: Words, the_set: LadderSet) -> LadderItem:
    help, puzzle = the_set.help, the_set.solved(words[0], words[-1])
    missing = help.missing(words)
    playing = puzzle.to_fields() if puzzle and not the_set.source.choice.kept else None
    instruction = tr("Go from top to bottom. Change one letter at each step to make a real word.")
    if help.mark:
        instruction = tr(
            "Go from top to bottom. Change the letter in the thick box at each step to make a "
            "real word."
        )
    return LadderItem(
        words,
        missing,
        {word: Prompt("", help.clues[word]) for word in missing if word in help.clues},
        help,
        instruction,
        link=write_link("ladder", playing | language_field()) if playing else "",
        box=BOX_SIDES[the_set.age],
        code=f"{words[0]}-{words[-1]}",
        caption=" · ".join(filter(None, [the_set.own.get(words), counted_steps(len(words) - 1)])),
        key_note=_key_note(words, puzzle, the_set),
        is_narrow=not help.clues,
    )


def _key_note(words: Words, puzzle: Puzzle | None, the_set: LadderSet) -> list[str]:
    answer = find_answer(puzzle.settings, the_set.source.words) if puzzle else None
    is_shortest = answer and len(answer.layers) == len(words)
    if not (answer and is_shortest and all(map(set.__contains__, answer.layers, words))):
        return [tr("Other answers may fit.")]
    if answer.count == 1:
        return [tr("The only answer this short in our word list.")]
    others, another = the_set.help.other_answers(words, answer, the_set.known)
    if not others:
        return [tr("No other answer this short fits the help.")]
    if not another:
        return [
            plural(
                "{count:,} other answer fits, but needs harder words.",
                "{count:,} other answers fit, but need harder words.",
                others,
            )
        ]
    lead = plural(
        "{count:,} other answer fits, such as:", "{count:,} other answers fit, such as:", others
    )
    return [tr("1 other answer fits:") if others == 1 else lead, " – ".join(another)]
