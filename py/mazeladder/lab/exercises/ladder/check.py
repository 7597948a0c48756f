"""Judges `find_ladder`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from mazeladder.errors import InputError, quoted
from mazeladder.lab.check import Input, collect, some_of, without_a_part
from mazeladder.lab.exercises.ladder import cases
from mazeladder.lab.exercises.ladder.cases import Words
from mazeladder.lab.exercises.paths import MOST_ASKINGS, PathCheck
from mazeladder.lab.running.sets import SteadySet
from mazeladder.links.fields import Fields
from mazeladder.messages import Lazy, plural, tr

_MOST_WORDS = 1000


class LadderCheck(PathCheck[Words]):
    defines = "find_ladder"
    no_path_here = Lazy("There is no ladder here.")
    inputs = (
        Input("start", Lazy("Start word")),
        Input("end", Lazy("End word")),
        Input("words", Lazy("Words")),
    )
    slow_advice = Lazy(
        "Try the 26 letters in each position rather than comparing every pair of words, and mark "
        "each word when it joins the queue."
    )

    def telling_cases(self) -> Iterable[Words]:
        return cases.telling_cases()

    def random_cases(self) -> Iterable[Words]:
        return cases.random_cases()

    def large_cases(self) -> Iterable[Words]:
        return cases.large_cases()

    def example(self) -> Words:
        return cases.EXAMPLE

    def read_case(self, fields: Fields) -> Words:
        start, end = _one_word(fields, "start"), _one_word(fields, "end")
        if start == end or len(start) != len(end):
            raise InputError(
                tr("The start and the end must be different words of one length."), "end"
            )
        words = tuple(dict.fromkeys([*_words(fields, "words"), start, end]))
        if len(words) > _MOST_WORDS:
            message = plural(
                "The limit is {count:,} word.", "The limit is {count:,} words.", _MOST_WORDS
            )
            raise InputError(message, "words")
        return Words(words, start, end)

    def write_case(self, case: Words) -> Fields:
        return {"start": case.start, "end": case.end, "words": " ".join(case.words)}

    def describe(self, case: Words) -> str:
        return (
            f"find_ladder({{{some_of(map(repr, case.words), 30)}}}, {case.start!r}, {case.end!r})"
        )

    def say_missed(self, path: str) -> str:
        return tr("It gave None, but {path} is a ladder.", path=path)

    def say_invented(self, given: str) -> str:
        return tr("It gave {given}, but there is no ladder.", given=given)

    def say_wrong_type(self, given: str) -> str:
        return tr("It gave back {given}, not a list of words or None.", given=given)

    def say_bad_step(self, case: Words, given: str, a: object, b: object) -> str:
        if b in case.words:
            return super().say_bad_step(case, given, a, b)
        return tr("It gave {given}, but {word} is not one of the words.", given=given, word=b)

    def call(self, defined: Any, case: Words, seen: list[Any]) -> object:
        askings = Counter[object]()

        class WatchedSet(SteadySet):
            def __contains__(self, word: object) -> bool:
                seen.append(word)
                if not set.__contains__(self, word):
                    return False
                askings[word] += case.forgets
                return askings[word] <= MOST_ASKINGS

        WatchedSet.__name__ = SteadySet.__name__
        # Equal to two of the words, but other objects, as they would be if they had been typed.
        start, end = "".join(list(case.start)), "".join(list(case.end))
        return collect(defined(WatchedSet(case.words), start, end), [])

    def smaller(self, case: Words) -> Iterator[Words]:
        ends = case.start, case.end
        for others in without_a_part(tuple(word for word in case.words if word not in ends)):
            yield Words(tuple(word for word in case.words if word in others or word in ends), *ends)


def _words(fields: Fields, name: str) -> list[str]:
    words = re.findall(r"[^\s,;'\"{}\[\]]+", fields.get(name, "").lower())
    if wrong := [word for word in words if not re.fullmatch("[a-z]{1,20}", word)]:
        message = tr("{text} is not a word of up to 20 letters from a to z.", text=quoted(wrong[0]))
        raise InputError(message, name)
    return words


def _one_word(fields: Fields, name: str) -> str:
    words = _words(fields, name)
    if len(words) != 1:
        raise InputError(tr("Type one word here."), name)
    return words[0]
