"""Checks `solve_maze` and `find_ladder`. Both must give a shortest path, or None."""

import reprlib
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, product
from typing import Any, NamedTuple, TypeVar

from mazeladder.chance import Chance
from mazeladder.graph.search import Neighbors, breadth_first
from mazeladder.jobs import finish
from mazeladder.lab.checks.check import Check, collect, listed, wrong_type
from mazeladder.lab.checks.walls import SIZES, Size
from mazeladder.lab.finding import Finding
from mazeladder.ladder.word_graph import WordGraph
from mazeladder.maze.maze import Maze
from mazeladder.wording import counted

_STACK = "it takes from the end that it adds to, which is a stack. A queue takes from the front."
_EARLY_BREAK = "the loop over letters is left at the first neighbour, so the others are missed."
_NOT_RESTORED = "a letter is not put back before the next position is tried."


class Route(NamedTuple):
    """A maze in which each wall stands by chance, so it may have loops or no way through."""

    size: Size
    seed: int
    standing: float = 0.3

    def maze(self) -> Maze:
        maze, chance = Maze(self.size.grid()), Chance(str(self.seed))
        maze.standing = bytearray(chance.fraction() < self.standing for _ in maze.standing)
        if self.seed % 2:
            maze.start, maze.end, *_ = chance.shuffled(maze.grid.places)
        return maze

    def question(self) -> tuple[int, int, Neighbors[int]]:
        maze = self.maze()
        return maze.start, maze.end, maze.neighbors


class Words(NamedTuple):
    words: tuple[str, ...]
    start: str
    end: str

    def question(self) -> tuple[str, str, Neighbors[str]]:
        return self.start, self.end, WordGraph(self.words).neighbors


Question = TypeVar("Question", bound=Route | Words)


class _PathCheck(Check[Question]):
    kinds = (
        "wrong-type",
        "visit-order",
        "wrong-ends",
        "bad-step",
        "not-shortest",
        "missed-path",
        "invented-path",
    )
    noun: str
    path: str

    def judge(self, case: Question, answer: Any) -> Finding | None:
        question: tuple[Any, Any, Neighbors[Any]] = case.question()
        start, end, neighbors = question
        best = finish(breadth_first(start, end, neighbors))
        if answer is None:
            return self._missed(best) if best else None
        if not isinstance(answer, list) or not all(isinstance(x, type(start)) for x in answer):
            return wrong_type(answer, f"a list of {self.noun}s or None")
        gave = f"It gave [{listed(answer, 12)}]"
        if best is None:
            causes = ("when the queue runs out, it must return None.",)
            return Finding("invented-path", f"{gave}, but there is no {self.path}.", causes)
        if answer[:1] != [start] or answer[-1:] != [end]:
            backwards = answer[:1] == [end]
            cause = "it was traced back and not reversed." if backwards else "an end is left off."
            return Finding(
                "wrong-ends", f"{gave}, which does not run from {start} to {end}.", (cause,)
            )
        for index, (a, b) in enumerate(pairwise(answer)):
            if b not in neighbors(a):
                symptom = f"{gave}, but {a} to {b} is not one step."
                if b not in answer[: index + 1] and any(b in neighbors(x) for x in answer[:index]):
                    cause = (
                        f"that is the order of visits. Remember where each {self.noun} came from, "
                        "and trace back from the end."
                    )
                    return Finding("visit-order", symptom, (cause,))
                return Finding("bad-step", symptom, self._bad_step_causes())
        if len(answer) > len(best):
            extra = counted(len(answer) - len(best), "step")
            symptom = f"{gave}, which is {extra} longer than [{listed(best, 12)}]."
            return Finding("not-shortest", symptom, self._too_long_causes(answer))
        return None

    def explain_stop(self, case: Question, finding: Finding) -> Finding:
        question: tuple[Any, Any, Neighbors[Any]] = case.question()
        if finding.kind == "nothing-there" and finish(breadth_first(*question)) is None:
            cause = (
                "it reads the front of an empty queue. Loop only while the queue holds "
                "something, then return None."
            )
            return Finding(
                "empty-queue",
                f"There is no {self.path} here. {finding.symptom}",
                (cause,),
                finding.line,
            )
        return super().explain_stop(case, finding)

    def _missed(self, best: list[Any]) -> Finding:
        symptom = f"It gave None, but [{listed(best, 12)}] is a {self.path}."
        return Finding(
            "missed-path", symptom, ("it gives up too soon, or has no return for the path.",)
        )

    def _too_long_causes(self, answer: list[Any]) -> tuple[str, ...]:
        return (_STACK,)

    def _bad_step_causes(self) -> tuple[str, ...]:
        return (
            f"a {self.noun}'s parent is recorded wrongly, or one list is shared by every path.",
        )


class SolveCheck(_PathCheck[Route]):
    defines, noun, path = "solve_maze", "cell", "way through"
    endless_causes = ("cells are never marked as visited, so the search goes round and round.",)
    slow_advice = "Keep visited cells in a set, and mark each one when it joins the queue."

    def cases(self) -> Iterator[Route]:
        return (
            Route(size, seed)
            for size in SIZES
            if size.rows * size.cols <= 12 or size == (5, 4)
            for seed in range(14)
        )

    def example(self) -> Route:
        return Route(Size(5, 6), 4)

    def large_case(self) -> Route:
        return Route(Size(50, 60), 0, standing=0.1)

    def describe(self, case: Route) -> str:
        start, end, _ = case.question()
        return (
            f"solve_maze(neighbors, {start}, {end}), in a maze of {case.size.rows} by "
            f"{case.size.cols}"
        )

    def call(self, defined: Any, case: Route, seen: list[Any]) -> object:
        maze = case.maze()

        def neighbors(cell: int) -> list[int]:
            if cell not in maze.grid.cells:
                raise ValueError(f"neighbors needs a cell number, not {reprlib.repr(cell)}")
            seen.append(cell)
            return maze.neighbors(cell)

        return collect(defined(neighbors, maze.start, maze.end), [])


class LadderCheck(_PathCheck[Words]):
    defines, noun, path = "find_ladder", "word", "ladder"
    endless_causes = ("words are never marked as visited, so the search goes round and round.",)
    slow_advice = (
        "Try the 26 letters in each position rather than comparing every pair of words, "
        "and mark each word when it joins the queue."
    )
    _POOLS = (
        "bag bat bed beg bet big bit bug cab cat cot cub cut dig dog dot fox hat hit hot hut zoo",
        "band bend bind bond cane card care cold cord hand land lane lend quiz wand ward warm word",
    )

    def cases(self) -> Iterator[Words]:
        for words in (
            "cat bat",
            "cat cot",
            "cat cab",
            "cat cot dog",
            "cat dog",
            "zip zap",
            "at it is",
        ):
            pool = tuple(words.split())
            yield from (Words(pool, pool[0], pool[-1]), Words(pool, pool[-1], pool[0]))
        yield self.example()
        yield Words(("at", "cat", "cot", "coat", "cots", "dot"), "cat", "dot")
        chance = Chance("ladder")
        for size, words in product((4, 6, 8, 10, 13), self._POOLS):
            for _ in range(12):
                known = words.split()
                chosen = [known[index] for index in chance.shuffled(len(known))][:size]
                yield Words(tuple(sorted(chosen)), *chosen[:2])

    def example(self) -> Words:
        return Words(("con", "cot", "bot", "bat", "bit", "pit", "pig", "big", "dig"), "con", "big")

    def large_case(self) -> Words:
        # Strings of a few letters that spell nothing, so that every word has many neighbours.
        return Words(tuple(map("".join, product("bdhjz", repeat=4))), "bbbb", "zzzz")

    def describe(self, case: Words) -> str:
        return f"find_ladder({{{listed(map(repr, case.words), 13)}}}, {case.start!r}, {case.end!r})"

    def call(self, defined: Any, case: Words, seen: list[Any]) -> object:
        return collect(defined(set(case.words), case.start, case.end), [])

    def _too_long_causes(self, answer: list[Any]) -> tuple[str, ...]:
        # Such as bot, bat, bit: it took the first letter that fitted, and missed a later one.
        stopped_at_first = any(
            b < c and c in WordGraph([c]).neighbors(a)
            for a, b, c in zip(answer, answer[1:], answer[2:], strict=False)
        )
        return (_EARLY_BREAK, _STACK) if stopped_at_first else (_STACK, _EARLY_BREAK)

    def _missed(self, best: list[Any]) -> Finding:
        finding = super()._missed(best)
        return replace(finding, causes=(_NOT_RESTORED, _EARLY_BREAK, *finding.causes))

    def _bad_step_causes(self) -> tuple[str, ...]:
        return (_NOT_RESTORED, "a word of another length, or one outside the list, is let in.")
