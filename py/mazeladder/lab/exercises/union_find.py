"""The exercise “Union-find”: its programs, its check and its picture."""

from collections.abc import Iterator
from itertools import combinations, product
from types import FrameType
from typing import Any, NamedTuple

from mazeladder.chance import Chance
from mazeladder.lab.check import Check, wrong_type
from mazeladder.lab.exercise import Bug, Exercise
from mazeladder.lab.finding import Finding
from mazeladder.lab.scene import Scene
from mazeladder.messages import Lazy, tr
from mazeladder.timeline.recording import Recording

_STARTER = """\
class DisjointSets:
    def __init__(self, n):
        self.parent = list(range(n))  # A root is its own parent.

    def find(self, x):
        # Give the root of x's tree.
        return x

    def union(self, a, b):
        # Join the tree that holds a to the tree that holds b.
        pass
"""
_WORKING = """\
class DisjointSets:
    def __init__(self, n):
        self.parent = [-1] * n  # A root has no parent.

    def find(self, x):
        while self.parent[x] != -1:
            x = self.parent[x]
        return x

    def union(self, a, b):
        root_a, root_b = self.find(a), self.find(b)
        if root_a != root_b:
            self.parent[root_b] = root_a
"""
_BUGS = (
    Bug("self.parent[root_b] = root_a", "self.parent[b] = root_a"),
    Bug("if root_a != root_b:", "if a != b:"),
)


class Calls(NamedTuple):
    size: int
    calls: tuple[tuple[int, ...], ...]  # two elements for a union, one for a find

    def names(self) -> list[int]:
        """For each element, a name that only its set has."""
        names = list(range(self.size))
        for call in self.calls:
            old, new = names[call[0]], names[call[-1]]
            names = [new if name == old else name for name in names]
        return names


def call_text(call: tuple[int, ...]) -> str:
    return f"union{call}" if len(call) == 2 else f"find({call[0]})"


class UnionFindCheck(Check[Calls]):
    defines = "DisjointSets"
    kinds = ("wrong-type", "split-set", "not-joined", "wrongly-joined")
    endless_causes = (
        (
            Lazy(
                "a root is joined to itself, so find never ends. If both roots are the same, "
                "union must do nothing."
            )
        ),
        Lazy("two elements point at each other, or find never moves up to the parent."),
    )
    slow_advice = Lazy("Union by rank or path compression keeps the trees flat.")

    def cases(self) -> Iterator[Calls]:
        pairs = list(product(range(3), repeat=2))
        for length in range(3):
            yield from (Calls(3, calls) for calls in product(pairs, repeat=length))
        chance = Chance("union-find")
        for size in (4, 5, 6, 8, 10, 16):
            for _ in range(25):
                lengths = (chance.choice((1, 2, 2, 2, 2)) for _ in range(size + chance.below(size)))
                yield Calls(
                    size, tuple(tuple(chance.below(size) for _ in range(n)) for n in lengths)
                )

    def example(self) -> Calls:
        return Calls(8, ((0, 1), (2, 3), (1, 3), (4, 5), (6, 7), (5, 7), (3, 7), (0, 6)))

    def large_case(self) -> Calls:
        # Whichever way round union links its roots, one half becomes a chain.
        up = [(item + 1, item) for item in range(999)]
        return Calls(2000, (*up, *((1000 + b, 1000 + a) for a, b in up)))

    def describe(self, case: Calls) -> str:
        calls = ", ".join([f"DisjointSets({case.size})", *map(call_text, case.calls)])
        return tr("{calls}, then find for each", calls=calls)

    def call(self, defined: Any, case: Calls, seen: list[Any]) -> list[object]:
        sets = defined(case.size)
        seen.append(sets)
        for call in case.calls:
            (sets.union if len(call) == 2 else sets.find)(*call)
        # Only now, since a find that compresses can hide a mistake in union.
        return [sets.find(item) for item in range(case.size)]

    def judge(self, case: Calls, answer: Any) -> Finding | None:
        if None in answer:
            return wrong_type(None, tr("It gave back None, not the root, from find."))
        names, before = case.names(), Calls(case.size, case.calls[:-1]).names()
        if list(map(answer.index, answer)) == list(map(names.index, names)):
            return None
        wrong = [
            (a, b)
            for a, b in combinations(range(case.size), 2)
            if (answer[a] == answer[b]) != (names[a] == names[b])
        ]
        a, b = max(wrong, key=lambda pair: before[pair[0]] == before[pair[1]])
        root_a, root_b = answer[a], answer[b]
        if names[a] != names[b]:
            causes = (
                (
                    tr(
                        "find gives something other than the root, or the elements do not start "
                        "in sets of their own."
                    )
                ),
            )
            return Finding(
                "wrongly-joined",
                tr(
                    "{a} and {b} were never joined, but find({a}) gives {root_a} and find({b}) "
                    "gives {root_b}.",
                    a=a,
                    b=b,
                    root_a=root_a,
                    root_b=root_b,
                ),
                causes,
            )
        linking = tr(
            "union links the element itself, or its parent. It must link one root to the other."
        )
        climbing = tr("find goes up only one level, not all the way to the root.")
        if before[a] == before[b]:
            call = call_text(case.calls[-1])
            symptom = tr(
                "{a} and {b} were in one set, but after {call} it has split: find({a}) gives "
                "{root_a} and find({b}) gives {root_b}.",
                a=a,
                b=b,
                call=call,
                root_a=root_a,
                root_b=root_b,
            )
            return Finding("split-set", symptom, (linking, climbing))
        symptom = tr(
            "{a} and {b} should be in one set, but find({a}) gives {root_a} and find({b}) gives "
            "{root_b}.",
            a=a,
            b=b,
            root_a=root_a,
            root_b=root_b,
        )
        if answer == list(range(case.size)):
            idle = tr("union changes no parent, or find gives back what it was given.")
            return Finding("not-joined", symptom, (idle,))
        return Finding("not-joined", symptom, (climbing, linking))

    def smaller(self, case: Calls) -> Iterator[Calls]:
        for index in reversed(range(len(case.calls))):
            yield Calls(case.size, case.calls[:index] + case.calls[index + 1 :])


_NO_PARENT = -1


class SetsScene(Scene):
    """Draws the student's own parent array, if one of the object's attributes looks like one."""

    def __init__(self, recording: Recording, case: Calls) -> None:
        self.recording, self.items = recording, range(case.size)
        self.parents = recording.track("parent", self.items)
        self.old_parents, self.colours = recording.track("oldParent"), recording.track("colour")
        self.loops = recording.track("loop")
        self.roots_point_at_themselves = True
        recording.extras["forest"] = list(self.items)
        self.attribute = ""
        self.sets: object = None

    def glimpse(self, frame: FrameType | None, seen: list[Any]) -> list[int] | None:
        self.sets = seen[0] if seen else self.sets
        attributes = getattr(self.sets, "__dict__", {})
        if not self.attribute:
            self._find_parents(attributes)
        return self._as_pointers(attributes.get(self.attribute))

    def _find_parents(self, attributes: dict[str, object]) -> None:
        """At first every element is a root, which tells the parents from ranks and sizes."""
        for name, value in attributes.items():
            table = self._as_pointers(value)
            if table and _as_parents(table) == list(self.items):
                self.attribute, self.roots_point_at_themselves = name, _NO_PARENT not in table
                return

    def show(self, glimpse: list[int] | None, answer: Any) -> None:
        pointers = glimpse or []
        for item, parent in enumerate(_as_parents(pointers)):
            self.loops[item] = pointers[item] == item and not self.roots_point_at_themselves
            if parent != self.parents[item]:
                self.old_parents.flash(item, self.parents[item] + 1)
                self.parents[item] = parent

    def finish(self, answer: Any, is_stopped: bool) -> None:
        parents = self.glimpse(None, [])
        if not is_stopped:
            firsts = [answer.index(found) for found in answer]
            parents = parents or firsts
            for item, first in enumerate(firsts):
                self.colours[item] = first + 1
        self.show(parents, answer)

    def _as_pointers(self, table: object) -> list[int] | None:
        """The table, if it can be drawn as a forest."""
        if type(table) is dict:
            table = list(map(table.get, self.items))
        if type(table) is not list or len(table) != len(self.items):
            return None
        # Many textbooks mark a root with None or a negative number.
        pointers = [up if type(up) is int and up >= 0 else _NO_PARENT for up in table]
        if max(pointers) >= len(pointers):
            return None
        roots = parents = _as_parents(pointers)
        for _ in self.items:
            roots = [parents[item] for item in roots]
        return pointers if all(parents[root] == root for root in roots) else None


def _as_parents(pointers: list[int]) -> list[int]:
    return [item if up == _NO_PARENT else up for item, up in enumerate(pointers)]


EXERCISE = Exercise(
    label=Lazy("Union-find"),
    brief=Lazy(
        "The numbers 0 to n - 1 each start in a set of their own. union(a, b) joins the sets of "
        "any two of them. find(x) gives the same answer for all the members of one set."
    ),
    hints=(
        Lazy("Each set is a tree, and its root is the set's name."),
        Lazy(
            "In find, keep moving from x to its parent until you reach one that is its own parent."
        ),
        Lazy("a and b may not be roots. Find their roots first, then point one root at the other."),
        Lazy("For speed, put the shorter tree under the taller, or let find point x at its root."),
    ),
    legend=Lazy(
        "Each number hangs from its parent, and squares are roots. A red loop: a root joined to "
        "itself. At the end, numbers share a colour if find gives them the same answer."
    ),
    starter=_STARTER,
    working=_WORKING,
    bugs=_BUGS,
    check=UnionFindCheck(),
    scene=SetsScene,
)
