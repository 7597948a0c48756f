"""The Ladder tab's calls."""

from typing import Any

from mazeladder.bridge import describe
from mazeladder.errors import InputError
from mazeladder.fields import read_choice
from mazeladder.jobs import Job
from mazeladder.ladder.answer import find_answer, no_ladder_message
from mazeladder.ladder.settings import DEFAULT_WORDS, LadderSettings
from mazeladder.ladder.spelling import changed_letter
from mazeladder.ladder.word_list import BUNDLED_LISTS, WordList, bundled_list
from mazeladder.links import Fields, read_fields, write_link
from mazeladder.timeline.ladders import SEARCHES, record_ladder
from mazeladder.timeline.settings import WatchSettings

_FIRST_VISIT = {"from": "cold", "to": "warm"}


def show(link: str, changes: Fields) -> Job[dict[str, Any]]:
    """All that the page draws for a link. Unusable words stay in the form, to be mended."""
    given = read_fields("ladder", link, changes)
    if "from" not in given and "to" not in given:
        given |= _FIRST_VISIT
    given["words"] = read_choice(given, "words", BUNDLED_LISTS, DEFAULT_WORDS)
    settings = LadderSettings.from_fields(given)
    words = bundled_list(settings.words)
    fields = settings.to_fields()
    view = {"link": write_link("ladder", fields), "fields": fields}
    try:
        answer = find_answer(settings, words)
    except InputError as error:
        return view | {"problem": describe(error)}
    if read_choice(given, "mode", ("look", "watch"), "look") == "watch":
        watch = WatchSettings.from_fields(given, SEARCHES, changes)
        recording = yield from record_ladder(settings, words, answer, watch.solver)
        fields |= watch.to_fields(recording.last_step)
        return view | {"link": write_link("ladder", fields), "recording": recording.for_the_page()}
    if answer.ladder is None:
        return view | {"noLadder": no_ladder_message(settings, words)}
    return view | {
        "answer": {
            "ladder": rungs(answer.ladder, words),
            "count": str(answer.count),  # It may be too large for a JavaScript number.
            "needsRareWords": answer.needs_rare_words,
            "commonLadder": answer.common_ladder and rungs(answer.common_ladder, words),
        }
    }


def rungs(ladder: list[str], words: WordList) -> list[dict[str, Any]]:
    return [
        {
            "word": word,
            "letters": list(word),
            "changed": changed_letter(ladder[index - 1], word) if index else None,
            "rare": words.is_rare(word),
        }
        for index, word in enumerate(ladder)
    ]
