"""The Ladder tab's calls."""

from itertools import islice, pairwise
from typing import Any

from mazeladder.bridge import describe
from mazeladder.errors import InputError, UnknownWordError
from mazeladder.fields import read_choice, read_number
from mazeladder.graph.shortest_paths import ways_onward
from mazeladder.jobs import Job
from mazeladder.ladder.answer import Answer, find_answer, index_for, why_no_ladder
from mazeladder.ladder.explore import explore
from mazeladder.ladder.list_choice import ListChoice
from mazeladder.ladder.puzzles import with_puzzle
from mazeladder.ladder.settings import LadderSettings
from mazeladder.ladder.spelling import changed_letter, letters
from mazeladder.ladder.word_list import WordList
from mazeladder.links import Fields, fit_in_link, read_fields
from mazeladder.timeline.ladders import SEARCHES, record_ladder
from mazeladder.timeline.settings import WatchSettings

_FIRST_VISIT = {"from": "cold", "to": "warm"}
_MODES = ("look", "all", "explore", "play", "watch")
_LADDERS_A_PAGE = 10
_MOST_PICTURED_WORDS = 1_000


def show(link: str, changes: Fields, kept: Fields | None = None) -> Job[dict[str, Any]]:
    """All that the page draws for a link. Unusable words stay in the form, to be mended."""
    given = dict((yield from with_puzzle(read_fields("ladder", link, changes, kept))))
    if "from" not in given and "to" not in given:
        given |= _FIRST_VISIT
    settings, choice = LadderSettings.from_fields(given), ListChoice.from_fields(given)
    mode = read_choice(given, "mode", _MODES, "look")
    fields = {"from": "", "to": ""} | choice.to_fields() | settings.to_fields()
    fields |= {} if mode == "look" else {"mode": mode}
    shown: dict[str, Any]
    try:
        words = yield from choice.open()
        yield from index_for(settings, words)
        if mode == "explore":
            shown = {"explored": (yield from explore(settings, words))}
        else:
            shown = yield from _ladder_view(mode, settings, words, given, changes)
    except InputError as error:
        shown = {"problem": describe(error), "mayBeName": isinstance(error, UnknownWordError)}
    fields |= shown.pop("fields", {})
    link, kept = fit_in_link("ladder", fields)
    return shown | {"link": link, "fields": fields, "kept": kept}


def rungs(ladder: list[str], words: WordList) -> list[dict[str, Any]]:
    return [
        {
            "word": word,
            "letters": list(letters(word)),
            "changed": changed_letter(ladder[index - 1], word) if index else None,
            "rare": words.is_rare(word),
        }
        for index, word in enumerate(ladder)
    ]


def _ladder_view(
    mode: str, settings: LadderSettings, words: WordList, given: Fields, changes: Fields
) -> Job[dict[str, Any]]:
    answer = find_answer(settings, words)
    if mode == "watch":
        watch = WatchSettings.from_fields(given, SEARCHES, changes)
        recording = yield from record_ladder(settings, answer, watch.solver)
        return {
            "fields": watch.to_fields(recording.last_step),
            "recording": recording.for_the_page(),
        }
    if answer.ladder is None:
        return {"noLadder": (yield from why_no_ladder(settings, words))}
    if mode == "play":
        return {"playing": True}
    if mode == "all":
        turned = not changes or "page" in changes  # Any other change goes back to the first page.
        return _all_ladders(
            answer, words, read_number(given, "page", range(1, 10**15), 1) if turned else 1
        )
    return {
        "answer": {
            "ladder": rungs(answer.ladder, words),
            "count": f"{answer.count:,}",  # It may be too large for a JavaScript number.
            "needsRareWords": answer.needs_rare_words,
            "commonLadder": answer.common_ladder and rungs(answer.common_ladder, words),
        }
    }


def _all_ladders(answer: Answer, words: WordList, page: int) -> dict[str, Any]:
    pages = -(-answer.count // _LADDERS_A_PAGE)
    page = min(page, pages)
    skip = (page - 1) * _LADDERS_A_PAGE
    fits = sum(map(len, answer.layers)) <= _MOST_PICTURED_WORDS
    return {
        "fields": {"page": str(page)} if page > 1 else {},
        "all": {
            "count": f"{answer.count:,}",
            "steps": len(answer.layers) - 1,
            "page": page,
            "pages": f"{pages:,}",
            "isLastPage": page == pages,
            "firstNumber": skip + 1,
            "ladders": list(islice(answer.ladders(skip), _LADDERS_A_PAGE)),
            "layers": _layered_graph(answer, words) if fits else None,
        },
    }


def _layered_graph(answer: Answer, words: WordList) -> list[list[dict[str, Any]]]:
    """Each word, the words that can follow it, and how many ladders pass through it."""
    onward = ways_onward(answer.layers, answer.neighbors)
    back = ways_onward(answer.layers[::-1], answer.neighbors)
    return [
        [
            {
                "word": word,
                "rare": words.is_rare(word),
                "next": [other for other in answer.neighbors(word) if other in following],
                "through": f"{onward[word] * back[word]:,}",
            }
            for word in sorted(layer)
        ]
        for layer, following in pairwise([*answer.layers, set()])
    ]
