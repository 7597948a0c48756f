"""Narrates the algorithms that join chambers with disjoint sets."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any

from mazeladder.graph.slower_sets import sets_with
from mazeladder.jobs import finish
from mazeladder.limits import MOST_NUMBERED_CELLS
from mazeladder.maze.flaws import find_flaws
from mazeladder.maze.grid import Crossing
from mazeladder.maze.maze import Steps
from mazeladder.messages import Lazy, plural, tr
from mazeladder.timeline.counts import Count
from mazeladder.timeline.generators.colours import ChamberColours
from mazeladder.timeline.generators.crossings import tell_of_crossing
from mazeladder.timeline.generators.walls import WallNarrator
from mazeladder.timeline.generators.watched_sets import Found, Pointed, logged_sets
from mazeladder.timeline.tracks import Wall, WallMark


class ChamberNarrator(WallNarrator):
    """One step a wall; or with small steps, one for each find, short cut and union as well."""

    counters: Sequence[Count] = (
        Count.CHAMBERS_LEFT,
        Count.WALLS_REMOVED,
        Count.WALLS_KEPT,
        Count.POINTERS_FOLLOWED,
    )

    def code(self) -> list[Callable[..., Any]]:
        sets = sets_with(self.watch.rank, self.watch.compress)
        shortening = [sets.shorten_path] if self.watch.compress else []
        return [*super().code(), sets.union, sets.find, *shortening]

    def prepare(self) -> Steps:
        grid, recording, watch = self.grid, self.recording, self.watch
        cells = len(grid.cells)
        self.opening = plural(
            "Every wall is standing, so each of the {count:,} cell is a chamber.",
            "Every wall is standing, so each of the {count:,} cells is a chamber.",
            cells,
        )
        recording.count(Count.CHAMBERS_LEFT, cells)
        self.chamber_colours = ChamberColours(self.colours, grid.cells)
        self.has_forest = grid.places <= MOST_NUMBERED_CELLS
        self.small_steps = watch.small_steps and self.has_forest
        if self.has_forest:
            recording.extras["forest"] = list(grid.cells)
            self.parents = recording.track("parent", range(grid.places))
            self.climbs = recording.track("climb")  # on the first find's path 1, the second's 2
            self.old_parents = recording.track("oldParent")  # plus 1, where it has just changed
        recording.extras["questions"] = {}
        kind = sets_with(watch.rank, watch.compress)
        chambers, self.log = logged_sets(kind, grid.places, recording.listing.line_of)
        self.finds: list[list[int]] = []  # the paths up from the wall in hand
        return self.algorithm.steps(self.maze, self.chance, chambers)

    def on_cross(self, crossing: Crossing) -> None:
        for entry in self.log:  # Its three unions are one step.
            self.apply(entry)
            if isinstance(entry, Pointed):
                self._pointed(entry)
        self.log.clear()
        self.recording.count(Count.WALLS_REMOVED, len(crossing.walls))
        tell_of_crossing(self, crossing)

    def on_remove(self, wall: int) -> None:
        (a, b), (root_a, root_b) = self.cells_beside(wall), self.replay(wall, falls=True)
        self.remove(wall)
        self.say(
            tr(
                "Cell {a} leads to root {root_a} and cell {b} to root {root_b}, so this wall "
                "falls and their chambers join.",
                a=a,
                root_a=root_a,
                b=b,
                root_b=root_b,
            )
        )

    def on_keep(self, wall: int) -> None:
        (a, b), (root, _) = self.cells_beside(wall), self.replay(wall, falls=False)
        if not self.maze.standing[wall]:
            self.say(tr("A crossing has joined cells {a} and {b} already.", a=a, b=b))
            return
        self.walls[wall] = Wall.STANDING
        self.wall_marks.flash(wall, WallMark.KEPT)
        self.recording.count(Count.WALLS_KEPT)
        self.say(
            tr(
                "Cells {a} and {b} both lead to root {root}, so this wall stays.",
                a=a,
                b=b,
                root=root,
            )
        )

    def replay(self, wall: int, falls: bool) -> list[int]:
        """Show what the sets did to decide about this wall, and give the two roots."""
        self.finds.clear()
        # With small steps the class sees both finds, and is asked just before any union.
        seen = list(takewhile(_is_no_union, self.log)) if self.small_steps else []
        self._show(wall, seen)
        if self.watch.ask and (falls or self.maze.standing[wall]):
            self._ask(wall, falls)
        self._show(wall, self.log[len(seen) :])
        self.log.clear()
        self._show_finds()
        return [path[-1] for path in self.finds]

    def _ask(self, wall: int, falls: bool) -> None:
        a, b = self.cells_beside(wall)
        self.wall_marks.flash(wall, WallMark.ASKING)
        self.focus.flash(a)
        self.focus.flash(b)
        self._show_finds()
        question = tr("What happens to the wall between cells {a} and {b}?", a=a, b=b)
        choices = [tr("It falls"), tr("It stays")]
        # The line that has just yielded would give the answer away.
        self.recording.ask(question, choices, choices[not falls], self.log[0].line)

    def _show(self, wall: int, entries: list[Found | Pointed]) -> None:
        for entry in entries:
            self.apply(entry)
            sentence = self._found(entry) if isinstance(entry, Found) else self._pointed(entry)
            if self.small_steps:
                self.wall_marks.flash(wall, WallMark.ASKING)
                self._show_finds()
                self.recording.end_step(str(sentence), entry.line, is_small=True)

    def apply(self, entry: Found | Pointed) -> None:
        """Keep the count and the forest true."""
        if isinstance(entry, Found):
            self.recording.count(Count.POINTERS_FOLLOWED, len(entry.path) - 1)
        elif self.has_forest:
            self.parents[entry.item] = entry.new

    def _found(self, found: Found) -> Lazy:
        self.finds.append(path := found.path)
        if len(path) == 1:
            return Lazy("Find cell {cell}: it is its own root.", cell=path[0])
        pointers = " → ".join(map(str, path)) if self.small_steps else ""  # It may be very long.
        return Lazy(
            "Find cell {cell}: {pointers}, so its root is {root}.",
            cell=path[0],
            pointers=pointers,
            root=path[-1],
        )

    def _pointed(self, pointed: Pointed) -> Lazy:
        cell, old, root, _ = pointed
        if self.has_forest:
            self.old_parents.flash(cell, old + 1)
        if old != cell:
            return Lazy(
                "Compress: cell {cell} now points straight to root {root}, not to {old}.",
                cell=cell,
                root=root,
                old=old,
            )
        self.chamber_colours.join(cell, root)
        self.recording.count(Count.CHAMBERS_LEFT, -1)
        return Lazy("Union: root {cell} now points to root {root}.", cell=cell, root=root)

    def _show_finds(self) -> None:
        if self.has_forest:
            for number, path in enumerate(self.finds, 1):
                for cell in path:
                    self.climbs.flash(cell, self.climbs[cell] | number)


def _is_no_union(entry: Found | Pointed) -> bool:
    return isinstance(entry, Found) or entry.old != entry.item


class ShortCutNarrator(ChamberNarrator):
    """For the short cuts that stop as soon as there is a way through."""

    counters = (
        Count.CHAMBERS_LEFT,
        Count.WALLS_REMOVED,
        Count.WALLS_KEPT,
        Count.LOOPS,
        Count.POINTERS_FOLLOWED,
    )

    def on_loop(self, wall: int) -> None:
        (a, b), (root, _) = self.cells_beside(wall), self.replay(wall, falls=True)
        self.wall_marks[wall] = WallMark.LOOP
        self.remove(wall)
        self.recording.count(Count.LOOPS)
        self.say(
            tr(
                "Cells {a} and {b} both lead to root {root}, but this wall falls anyway and makes "
                "a loop.",
                a=a,
                b=b,
                root=root,
            )
        )

    def on_go_on(self, wall: int) -> None:
        self._skip_over_log()

    def _skip_over_log(self) -> None:
        """Looking up the two ends is part of no wall's step."""
        for entry in self.log:
            self.apply(entry)
        self.log.clear()

    def conclusion(self) -> str:
        self._skip_over_log()  # The last look, which found them joined.
        loops, cells = map(len, finish(find_flaws(self.maze)))
        return tr(
            "Start and Finish are joined, so it stops, leaving {loops} and {cells}.",
            loops=plural("{count:,} loop", "{count:,} loops", loops),
            cells=plural("{count:,} unreachable cell", "{count:,} unreachable cells", cells),
        )
