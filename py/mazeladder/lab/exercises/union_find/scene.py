"""The picture of `DisjointSets`, and its worked example."""

from types import FrameType
from typing import Any

from mazeladder.lab.exercises.union_find.check import Calls, same_sets
from mazeladder.lab.exercises.union_find.forests import (
    NO_PARENT,
    Pointers,
    Tables,
    as_parents,
    choose_table,
    roots_of,
    tables_in,
)
from mazeladder.lab.scene import Scene
from mazeladder.lab.trial import NO_ANSWER
from mazeladder.messages import tr

_MOST_DRAWN = 64
_UNREAD, _CIRCLE = 1, 2  # why there are no trees


class SetsScene(Scene):
    def __init__(self, case: Calls) -> None:
        super().__init__()
        self.case, self.items, track = case, range(case.size), self.recording.track
        self.parents, self.old_parents = track("parent", self.items), track("oldParent")
        self.colours, self.loops, self.hidden = track("colour"), track("loop"), track("hidden", [1])
        self._sets: object = None
        self._table: tuple[str, object] | None = None
        self._marks_roots = False  # in some other way than by pointing at themselves

    def glimpse(self, frame: FrameType | None, seen: list[Any]) -> Tables | None:
        if not seen or self.case.size > _MOST_DRAWN:
            return None
        self._sets = seen[0]
        return tables_in(self._sets, self.case.size)

    def begin(self, glimpses: list[Any], answer: Any) -> None:
        super().begin(glimpses, answer)
        history = [tables for tables in glimpses if tables is not None]
        history += [tables_in(self._sets, self.case.size)] if history else []
        given = None if answer is NO_ANSWER else answer
        is_right = given is not None and same_sets(given, self.case.names())
        self._table = choose_table(history, self._sets, given, is_right)
        if self._table:
            self.recording.extras["forest"] = list(self.items)
            self._marks_roots = NO_PARENT in history[0][self._table]

    def show(self, glimpse: Tables | None) -> None:
        self.draw(glimpse.get(self._table) if glimpse and self._table else None)

    def draw(self, pointers: Pointers | None) -> None:
        self.hidden[0] = _UNREAD if not pointers else 0 if roots_of(pointers) else _CIRCLE
        if not pointers or self.hidden[0]:
            return
        for item, parent in enumerate(as_parents(pointers)):
            self.loops[item] = pointers[item] == item and self._marks_roots
            if parent != self.parents[item]:
                self.old_parents.flash(item, self.parents[item] + 1)
                self.parents[item] = parent

    def finish(self, seen: list[Any]) -> None:
        self.show(self.glimpse(None, seen))
        if self._table and self.answer is not NO_ANSWER:
            for item, found in enumerate(self.answer):
                self.colours[item] = self.answer.index(found) + 1


def worked_example() -> Scene:
    scene = SetsScene(Calls(5, ()))
    scene.recording.extras["forest"] = list(scene.items)
    for parents, sentence in (
        (
            [0, 1, 2, 3, 4],
            tr("DisjointSets(5): each number is a root, so parent is [0, 1, 2, 3, 4]."),
        ),
        (
            [0, 0, 2, 3, 4],
            tr("union(0, 1): both are roots, so point one at the other. parent[1] = 0."),
        ),
        ([0, 0, 2, 2, 4], tr("union(2, 3) is the same. parent[3] = 2.")),
        (
            [0, 0, 0, 2, 4],
            tr("union(1, 3): these are not roots. Their roots are 0 and 2, so parent[2] = 0."),
        ),
        (
            [0, 0, 0, 2, 4],
            tr("find(3) climbs 3, 2, 0. find(1) climbs 1, 0. Both give 0, so they are joined."),
        ),
        ([0, 0, 0, 2, 4], tr("find(4) gives 4. That is another root, so 4 is not joined to them.")),
    ):
        scene.draw(parents)
        scene.recording.end_step(sentence)
    return scene
