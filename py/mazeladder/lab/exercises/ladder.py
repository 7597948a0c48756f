"""The exercise “Find a ladder”: its programs, its check and its picture."""

from collections.abc import Iterator
from itertools import product
from types import FrameType
from typing import Any, NamedTuple

from mazeladder.chance import Chance
from mazeladder.graph.search import Neighbors
from mazeladder.lab.check import collect, some_of
from mazeladder.lab.exercise import Bug, Exercise
from mazeladder.lab.exercises.paths import ENDLESS_TRACE, GIVES_UP, STACK, PathCheck
from mazeladder.lab.finding import Causes
from mazeladder.lab.scene import Scene, link_places
from mazeladder.messages import Lazy, tr
from mazeladder.timeline.recording import Recording
from mazeladder.timeline.tracks import Shade
from mazeladder.words.word_graph import WordGraph

_STARTER = """\
from collections import deque
from string import ascii_lowercase


def find_ladder(words, start, end):
    queue = deque([start])
    came_from = {start: None}
    # Take words from the queue until you reach the end.
    return None
"""
_WORKING = """\
from collections import deque
from string import ascii_lowercase


def find_ladder(words, start, end):
    queue = deque([[start]])
    visited = [start]
    while queue:
        ladder = queue.popleft()
        word = ladder[-1]
        if word == end:
            return ladder
        letters = list(word)
        for i in range(len(word)):
            for letter in ascii_lowercase:
                letters[i] = letter
                new = "".join(letters)
                if new in words and new not in visited:
                    visited.append(new)
                    queue.append(ladder + [new])
            letters[i] = word[i]
    return None
"""
_BUGS = (
    Bug("                    visited.append(new)\n", ""),
    Bug("while queue:", "while queue is not None:"),
    Bug("return ladder", "return visited[: visited.index(end) + 1]"),
    Bug("(ladder + [new])\n", "(ladder + [new])\n                    break\n"),
    Bug("            letters[i] = word[i]\n", ""),
    Bug("queue.popleft()", "queue.pop()"),
)


_EARLY_BREAK = Lazy(
    "the loop over letters is left at the first neighbour, so the others are missed."
)
_NOT_RESTORED = Lazy("a letter is not put back before the next position is tried.")

# Each group asks one more thing of the code, so the first that it misses points to the cause.
_FIRST_CASES = (
    ("cat bat, cat dog, cat cot dog", (GIVES_UP, Lazy("no neighbour is ever added to the queue."))),
    ("cat cot, cat cab", (_NOT_RESTORED, Lazy("the loop over positions stops short."))),
    (
        "ace ice, dog fog, ear oar, gum hum, jet yet, kit lit, map nap, put rut, quit suit, "
        "tan van, woo zoo, cot cut, box boy",
        (Lazy("a letter is missing from its alphabet."),),
    ),
    (
        "tot top",
        (Lazy("replace() or index() finds the first such letter, not the one in this place."),),
    ),
    ("at it is", (GIVES_UP, Lazy("words are marked as visited too early, and then skipped."))),
    (
        "acts arts arms aims aids bids beds bets sets sees fees feet feat flat flaw flow glow grow "
        "grew grey gray pray play plan",
        (Lazy("it gives up after a fixed number of steps."),),
    ),
)
_TWO_ENDED_TRAP = "cat cot dig dog dot hat hog hop hot top"
_POOLS = (
    "bag bat bed beg bet big bit bug cab cat cot cub cut dig dog dot fox hat hit hot hut zoo",
    "band bend bind bond cane card care cold cord hand land lane lend quiz wand ward warm word",
)


class Words(NamedTuple):
    words: tuple[str, ...]
    start: str
    end: str
    if_missed: Causes = (_EARLY_BREAK, _NOT_RESTORED, GIVES_UP)  # the likely causes

    def question(self) -> tuple[str, str, Neighbors[str]]:
        return self.start, self.end, WordGraph(self.words).neighbors


class LadderCheck(PathCheck[Words]):
    defines = "find_ladder"
    no_path_here = Lazy("There is no ladder here.")
    visit_order_cause = Lazy(
        "that is the order of visits. Remember where each word came from, and trace back from the "
        "end."
    )
    bad_step_causes = (
        _NOT_RESTORED,
        Lazy("a word of another length, or one outside the list, is let in."),
    )
    endless_causes = (
        Lazy("words are never marked as visited, so the search goes round and round."),
        Lazy("every new string joins the queue, without asking whether it is in words."),
        ENDLESS_TRACE,
    )
    slow_advice = Lazy(
        "Try the 26 letters in each position rather than comparing every pair of words, and mark "
        "each word when it joins the queue."
    )

    def cases(self) -> Iterator[Words]:
        for lists, if_missed in _FIRST_CASES:
            for words in lists.split(","):
                pool = tuple(words.split())
                yield Words(pool, pool[0], pool[-1], if_missed)
                yield Words(pool, pool[-1], pool[0], if_missed)
        yield self.example()
        yield Words(("at", "cat", "cot", "coat", "cots", "dot"), "cat", "dot")
        # A search from both ends that takes turns word by word meets too late here.
        yield Words(tuple(_TWO_ENDED_TRAP.split()), "dig", "cat")
        chance = Chance("ladder")
        for size, words in product((4, 6, 8, 10, 13), _POOLS):
            for _ in range(12):
                known = words.split()
                chosen = [known[index] for index in chance.shuffled(len(known))][:size]
                yield Words(tuple(sorted(chosen)), chosen[0], chosen[1])

    def example(self) -> Words:
        return Words(("con", "cot", "bot", "bat", "bit", "pit", "pig", "big", "dig"), "con", "big")

    def large_case(self) -> Words:
        # Strings of a few letters that spell nothing, so that every word has many neighbours.
        return Words(tuple(map("".join, product("bdhjz", repeat=4))), "bbbb", "zzzz")

    def describe(self, case: Words) -> str:
        return (
            f"find_ladder({{{some_of(map(repr, case.words), 13)}}}, {case.start!r}, {case.end!r})"
        )

    def say_missed(self, path: str) -> str:
        return tr("It gave None, but {path} is a ladder.", path=path)

    def say_invented(self, given: str) -> str:
        return tr("It gave {given}, but there is no ladder.", given=given)

    def say_wrong_type(self, given: str) -> str:
        return tr("It gave back {given}, not a list of words or None.", given=given)

    def call(self, defined: Any, case: Words, seen: list[Any]) -> object:
        return collect(defined(set(case.words), case.start, case.end), [])

    def _too_long_causes(self, answer: list[Any]) -> Causes:
        # Such as bot, bat, bit: it took the first letter that fitted, and missed a later one.
        stopped_at_first = any(
            b < c and c in WordGraph([c]).neighbors(a)
            for a, b, c in zip(answer, answer[1:], answer[2:], strict=False)
        )
        return (_EARLY_BREAK, STACK) if stopped_at_first else (STACK, _EARLY_BREAK)

    def _missed_causes(self, case: Words) -> Causes:
        return case.if_missed


class LadderScene(Scene):
    """A word counts as visited once a variable has held it. The end is held from the start."""

    def __init__(self, recording: Recording, case: Words) -> None:
        self.recording, self.case = recording, case
        self.shades, self.focus = recording.track("shade"), recording.track("focus")
        self.links = recording.track("path")
        neighbors = case.question()[2]
        recording.extras |= {
            "words": list(case.words),
            "ends": [case.words.index(case.start), case.words.index(case.end)],
            "edges": [
                [i, case.words.index(b)]
                for i, a in enumerate(case.words)
                for b in neighbors(a)
                if a < b
            ],
        }

    def glimpse(self, frame: FrameType, seen: list[Any]) -> list[int]:
        held = self._places(list(frame.f_locals.values()))
        for end in self.recording.extras["ends"]:
            if end in held:
                held.remove(end)  # once, for the argument
        return held

    def show(self, glimpse: list[int], answer: Any) -> None:
        for place in glimpse:
            self.shades[place] = Shade.VISITED
            self.focus.flash(place)

    def finish(self, answer: Any, is_stopped: bool) -> None:
        if isinstance(answer, list):
            link_places(self.links, self._places(answer))

    def _places(self, values: list[Any]) -> list[int]:
        words = self.case.words
        return [words.index(value) for value in values if type(value) is str and value in words]


EXERCISE = Exercise(
    label=Lazy("Find a ladder"),
    brief=Lazy(
        "words is a set of lower-case words. start and end are two different ones. Return a "
        "shortest list of words from start to end, changing one letter a step, or None if there "
        "is no ladder."
    ),
    hints=(
        Lazy("This is the maze search again. Only the neighbours are different."),
        Lazy("word[:i] + letter + word[i + 1:] is word with one letter changed."),
        Lazy("Try every letter in every position. Keep those in words that you have not seen."),
        Lazy("The order of visits is not the ladder. Follow came_from back from the end."),
    ),
    legend=Lazy(
        "Thin lines join words one letter apart. Shaded: a variable has held this word. Heavy "
        "edge: one holds it now. Arrows are your answer, dashed where a step is not allowed."
    ),
    starter=_STARTER,
    working=_WORKING,
    bugs=_BUGS,
    check=LadderCheck(),
    scene=LadderScene,
)
