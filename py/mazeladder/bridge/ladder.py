"""The Ladder tab's calls."""

from functools import partial
from itertools import islice, pairwise
from typing import TypedDict

from mazeladder.bridge.calls import Problem, View, call, describe
from mazeladder.bridge.challenges import Challenge, challenge
from mazeladder.bridge.rungs import Rung, clued_rungs, rungs
from mazeladder.challenges.ladder_trail import LADDER_TRAIL, puzzle_of
from mazeladder.challenges.trail import Stage
from mazeladder.errors import InputError, UnknownWordError, quoted
from mazeladder.graph.shortest_paths import ways_onward
from mazeladder.jobs import Job
from mazeladder.ladder.answer import Answer, counted_steps, find_answer, index_for, why_no_ladder
from mazeladder.ladder.asked_for import with_puzzle
from mazeladder.ladder.clued.ladder import ClueLadder
from mazeladder.ladder.explore import Explored, explore
from mazeladder.ladder.settings import LadderSettings
from mazeladder.links.days import read_day
from mazeladder.links.fields import Fields, read_choice, read_number
from mazeladder.links.link import fit_in_link, read_fields
from mazeladder.messages import plural, tr
from mazeladder.timeline.moment import record_in_place
from mazeladder.timeline.solvers.ladders import SEARCHES, record_ladder
from mazeladder.timeline.tracks import RecordingData
from mazeladder.words.languages import ENGLISH, readers_language
from mazeladder.words.list_choice import ListChoice
from mazeladder.words.word_list import BUNDLED_LISTS, WordList

_MODES = ("look", "all", "explore", "play", "watch")
_LADDERS_A_PAGE = 10
_MOST_PICTURED_WORDS = 1_000


class ShortestLadder(TypedDict):
    ladder: list[Rung]
    summary: str  # Python words it, since the count may be too large for a JavaScript number.
    commonLadder: list[Rung] | None


class LayerWord(TypedDict):
    word: str
    rare: bool
    next: list[str]  # the words that can follow it
    through: str  # says how many ladders pass through it


class AllLadders(TypedDict):
    heading: str
    page: int
    position: str  # among the pages; empty if there is only one
    isLastPage: bool
    firstNumber: int
    ladders: list[list[str]]
    layers: list[list[LayerWord]] | None  # if they fit in one picture


class Clued(TypedDict):
    title: str
    answer: list[Rung] | None  # None while it is being played


class LadderParts(TypedDict, total=False):
    """Which of these there are depends on the mode."""

    answer: ShortestLadder
    all: AllLadders
    explored: Explored
    noLadder: str
    playing: bool
    languageNote: str
    clued: Clued
    recording: RecordingData
    mayBeName: bool
    challenge: Challenge | None


class LadderReply(View, LadderParts):
    pass


_Shown = tuple[LadderParts, dict[str, str], Problem | None]


@call
def show(link: str, changes: Fields, kept: Fields | None = None) -> Job[LadderReply]:
    """All that the page draws for a link. Unusable words stay in the form, to be mended."""
    before = read_fields("ladder", link, {}, kept)
    # Only a bare address follows the page's language. Any other means the same to everyone.
    start = {"words": readers_language().words} if link and not before else before
    asked = start | dict(changes)
    # A day or a stage stays in the link, beside its words, for as long as it is being played.
    is_altered = before and changes.keys() - {"mode"}
    chosen = None if is_altered else LADDER_TRAIL.stage_in(asked) or read_day(asked)
    if isinstance(chosen, Stage) and not any(map(asked.get, ("from", "to", "clued"))):
        asked = (yield from puzzle_of(chosen)).to_fields()
    given = dict((yield from with_puzzle(asked)))
    shown, fields, problem = (
        _clue_view(given) if given.get("clued") else (yield from _words_view(given, start, changes))
    )
    if chosen and fields.get("mode") == "play":
        fields |= (
            {"trail": str(chosen.number)} if isinstance(chosen, Stage) else {"daily": str(chosen)}
        )
        shown["challenge"] = challenge("ladder", LADDER_TRAIL, chosen)
    link, kept = fit_in_link("ladder", fields)
    return {**shown, "link": link, "fields": fields, "kept": kept, "problem": problem}


def _words_view(given: dict[str, str], before: Fields, changes: Fields) -> Job[_Shown]:
    choice = ListChoice.from_fields(given)
    if (yield from _needs_example(given, before, changes)):
        given["from"], given["to"] = choice.language.example
    settings = LadderSettings.from_fields(given)
    mode = read_choice(given, "mode", _MODES, "look")
    fields = {"from": "", "to": ""} | choice.to_fields() | settings.to_fields()
    fields |= {} if mode == "look" else {"mode": mode}
    shown: LadderParts
    problem = None
    try:
        words = yield from choice.open()
        yield from index_for(settings, words)
        if mode == "explore":
            shown = {"explored": (yield from explore(settings, words))}
        else:
            shown, more_fields = yield from _ladder_view(mode, settings, words, before, changes)
            fields |= more_fields
            if choice.added_to or choice.words in BUNDLED_LISTS:
                shown["languageNote"] = choice.language.note_if_foreign()
    except InputError as error:
        shown, problem = {"mayBeName": isinstance(error, UnknownWordError)}, describe(error)
    return shown, fields, problem


def _needs_example(given: Fields, before: Fields, changes: Fields) -> Job[bool]:
    """Whether there are no ends, or only those that are left over from another language."""
    if "from" not in given and "to" not in given:
        return True
    choice = ListChoice.from_fields(given)
    is_new_list = changes.get("words") in BUNDLED_LISTS and "from" not in changes
    if not is_new_list or choice.language is ListChoice.from_fields(before).language:
        return False
    settings, words = LadderSettings.from_fields(given), (yield from choice.open())
    return not {settings.start, settings.end} <= words.ranks.keys()


def _clue_view(given: Fields) -> _Shown:
    """Its link plays it. Without that mode, the link shows the answer."""
    ladder = ClueLadder.from_fields(given)
    fields, is_played = ladder.to_fields(), read_choice(given, "mode", _MODES, "look") == "play"
    if not is_played:
        del fields["mode"]
    clued: Clued = {"title": ladder.title, "answer": None if is_played else clued_rungs(ladder)}
    note = ENGLISH.note_if_foreign() if ladder.has_our_clues else ""
    return {"clued": clued, "languageNote": note}, fields, None


def _ladder_view(
    mode: str, settings: LadderSettings, words: WordList, before: Fields, changes: Fields
) -> Job[tuple[LadderParts, Fields]]:
    answer = find_answer(settings, words)
    if mode == "watch":
        record = partial(record_ladder, settings, answer)
        watched, recording = yield from record_in_place(record, SEARCHES, before, changes)
        return {"recording": recording.for_the_page()}, watched
    if answer.ladder is None:
        return {"noLadder": (yield from why_no_ladder(settings, words))}, {}
    if mode == "play":
        return {"playing": True}, {}
    if mode == "all":
        turned = not changes or "page" in changes  # Any other change goes back to the first page.
        page = read_number({**before, **changes}, "page", range(1, 10**15), 1) if turned else 1
        every = _all_ladders(answer, words, page)
        return {"all": every}, {"page": str(every["page"])} if every["page"] > 1 else {}
    shortest: ShortestLadder = {
        "ladder": rungs(answer.ladder, words),
        "summary": _summary(answer),
        "commonLadder": rungs(answer.common_ladder, words) if answer.common_ladder else None,
    }
    return {"answer": shortest}, {}


def _summary(answer: Answer) -> str:
    count = answer.count
    if answer.needs_rare_words and not answer.common_ladder:
        if count == 1:
            return tr("The only shortest ladder. Everyday words alone make none.")
        return plural(
            "One of {count:,} shortest ladder. Everyday words alone make none.",
            "One of {count:,} shortest ladders. Everyday words alone make none.",
            count,
        )
    if count == 1:
        return tr("The only shortest ladder")
    return plural("One of {count:,} shortest ladder", "One of {count:,} shortest ladders", count)


def _all_ladders(answer: Answer, words: WordList, page: int) -> AllLadders:
    pages = -(-answer.count // _LADDERS_A_PAGE)
    page = min(page, pages)
    skip = (page - 1) * _LADDERS_A_PAGE
    fits = sum(map(len, answer.layers)) <= _MOST_PICTURED_WORDS
    steps = counted_steps(len(answer.layers) - 1)
    return {
        "heading": plural(
            "{count:,} shortest ladder of {steps}",
            "{count:,} shortest ladders of {steps}",
            answer.count,
            steps=steps,
        ),
        "page": page,
        "position": tr("Page {page} of {pages:,}", page=page, pages=pages) if pages > 1 else "",
        "isLastPage": page == pages,
        "firstNumber": skip + 1,
        "ladders": list(islice(answer.ladders(skip), _LADDERS_A_PAGE)),
        "layers": _layered_graph(answer, words) if fits else None,
    }


def _layered_graph(answer: Answer, words: WordList) -> list[list[LayerWord]]:
    onward = ways_onward(answer.layers, answer.neighbors)
    back = ways_onward(answer.layers[::-1], answer.neighbors)
    return [
        [
            {
                "word": word,
                "rare": words.is_rare(word),
                "next": [other for other in answer.neighbors(word) if other in following],
                "through": tr(
                    "Ladders through {word}: {some:,} of {all:,}",
                    word=quoted(word),
                    some=onward[word] * back[word],
                    all=answer.count,
                ),
            }
            for word in sorted(layer)
        ]
        for layer, following in pairwise([*answer.layers, set()])
    ]
