"""The kinds of work that a backup holds. `js/ui/backup/work.js` knows where each is stored."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from mazeladder.backup import records
from mazeladder.messages import plural

Work: TypeAlias = dict[str, dict[str, Any]]  # records, by their part and then by their name


class Part(NamedTuple):
    clean: Callable[[str, Any], Any]
    in_words: Callable[[int], str]
    merit: Callable[[Any], int] = lambda _: 0  # A record replaces only one of less merit.
    most: int = 20_000  # More records than this would bring the page to a halt.


PARTS = {
    "lists": Part(
        records.word_list,
        lambda count: plural("{count:,} word list", "{count:,} word lists", count),
        most=1_000,
    ),
    "drafts": Part(
        records.draft, lambda count: plural("{count:,} program", "{count:,} programs", count)
    ),
    "passed": Part(
        records.passed_code,
        lambda count: plural("{count:,} passed exercise", "{count:,} passed exercises", count),
    ),
    "stars": Part(
        records.result,
        lambda count: plural("stars for {count:,} puzzle", "stars for {count:,} puzzles", count),
        merit=lambda result: result["stars"],
    ),
    "mazeGames": Part(
        records.maze_game,
        lambda count: plural("{count:,} maze game", "{count:,} maze games", count),
        merit=lambda game: game["steps"],
    ),
    "ladderGames": Part(
        records.ladder_game,
        lambda count: plural("{count:,} ladder game", "{count:,} ladder games", count),
        merit=lambda game: len(game["climbed"]),
    ),
}


def undamaged(work: Any) -> Work:
    """One damaged record does not cost the user all the others."""
    whole: Work = {key: {} for key in PARTS}
    for key, part in PARTS.items():
        with suppress(*records.DAMAGE):
            for name, record in work[key].items():
                with suppress(*records.DAMAGE):
                    whole[key][name] = part.clean(name, record)
    return whole


def in_words(work: Work) -> list[str]:
    """Such as "2 word lists" and "1 program"."""
    return [part.in_words(len(work[key])) for key, part in PARTS.items() if work[key]]
