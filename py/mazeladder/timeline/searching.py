"""Narrates a search, of a maze's cells or of words."""

from collections.abc import Callable, Generator, Iterable
from typing import Any, Generic

from mazeladder.graph.search import Node, Search
from mazeladder.timeline.listing import Listing
from mazeladder.timeline.marks import Shade
from mazeladder.timeline.recording import Recording
from mazeladder.wording import counted


class SearchNarrator(Generic[Node]):
    """Two steps a node: taking it from the queue, then adding its new neighbours.

    A subclass says what its nodes are called, and gives each a place on the tracks.
    """

    noun = "node"

    def __init__(self, code: Iterable[Callable[..., Any]], start: Node, goal: Node) -> None:
        self.start, self.goal = start, goal
        self.recording = recording = Recording(
            Listing(code), {"Visited": 0, "Waiting": 0, "Seen": 0}
        )
        self.shades, self.focus = recording.track("shade"), recording.track("focus")
        self.rings = recording.track("ring")  # distance plus 1; negative if from the goal
        self.tickets = recording.track("ticket")  # the order of joining the queue
        self.turns = recording.track("turn")  # the order of visits
        self.came_from = recording.track("cameFrom")  # a node's place plus 1
        self.path = recording.track("path")  # likewise, for the next node on the answer
        self.current = self.tip = self.meeting = goal
        self.added: list[Node] = []
        self.added_at = -1
        self.visiting = False

    def place(self, node: Node) -> int:
        raise NotImplementedError

    def name(self, node: Node) -> str:
        raise NotImplementedError

    def conclusion(self, path: list[Node] | None, visited: str) -> str:
        raise NotImplementedError

    def looked_around(self, node: Node) -> None:
        """Called before the step that shows a node's neighbours is ended."""

    def run(self, search: Search[Node], both_ends: bool) -> Generator[None, None, Recording]:
        self._enqueue(self.start, 1)
        if both_ends:
            self._enqueue(self.goal, -1)
        self.recording.end_step(
            f"There are two queues: one holds {self.name(self.start)}, one {self.name(self.goal)}."
            if both_ends
            else f"The queue holds only {self.name(self.start)}, the start."
        )
        while True:
            try:
                event, node = next(search)
            except StopIteration as stop:
                path: list[Node] | None = stop.value
                break
            getattr(self, f"on_{event}")(node, self.recording.listing.paused_at(search))
            yield
        self._end_visit()
        visited = counted(self.recording.count("Visited", 0), self.noun)
        self.recording.end_step(self.conclusion(path, visited))
        return self.recording

    def on_visit(self, node: Node, line: int) -> None:
        self._end_visit()
        place = self.place(node)
        self.current, self.visiting, self.added_at = node, True, line
        self.shades[place] = Shade.VISITED
        self.turns[place] = self.recording.count("Visited")
        self.recording.count("Waiting", -1)
        self.focus.flash(place)
        ring = self.rings[place]
        where = f"{counted(abs(ring) - 1, 'step')} from the {'start' if ring > 0 else 'goal'}"
        if node == self.goal and ring > 0:
            where, self.visiting = f"the goal, {where}", False
        self.recording.end_step(f"Take {self.name(node)} from the queue: it is {where}.", line)

    def on_add(self, node: Node, line: int) -> None:
        ring = self.rings[self.place(self.current)]
        self._enqueue(node, ring + (1 if ring > 0 else -1))
        self.came_from[self.place(node)] = self.place(self.current) + 1
        self.added.append(node)
        self.added_at = line

    def on_meet(self, node: Node, line: int) -> None:
        self.visiting, self.tip, self.meeting = False, node, node
        self.focus.flash(self.place(node))
        self.recording.end_step(f"The other search has seen {self.name(node)}: they meet.", line)

    def on_trace(self, node: Node, line: int) -> None:
        self.path[self.place(node)] = self.place(self.tip) + 1
        self.focus.flash(self.place(node))
        sentence = f"Trace back: {self.name(self.tip)} was reached from {self.name(node)}."
        self.recording.end_step(sentence, line)
        self.tip = self.meeting if node in (self.start, self.goal) else node

    def _enqueue(self, node: Node, ring: int) -> None:
        place = self.place(node)
        self.shades[place], self.rings[place] = Shade.WAITING, ring
        self.tickets[place] = self.recording.count("Seen")
        self.recording.count("Waiting")

    def _end_visit(self) -> None:
        if not self.visiting:
            return
        self.focus.flash(self.place(self.current))
        self.looked_around(self.current)
        names = [self.name(node) for node in self.added]
        if not names:
            sentence = f"Nothing new is next to {self.name(self.current)}."
        elif len(names) == 1:
            sentence = f"Only {names[0]} is new, so it joins the back of the queue."
        else:
            listed = f"{', '.join(names[:-1])} and {names[-1]}"
            new = listed if len(names) <= 4 else counted(len(names), self.noun)
            sentence = f"New to the search: {new}. They join the back of the queue."
        self.recording.end_step(sentence, self.added_at)
        self.visiting, self.added = False, []


def count_visits(search: Search[Node]) -> tuple[int, list[Node] | None]:
    """How many different nodes a search visits, and the path that it finds."""
    visited = set()
    try:
        while True:
            event, node = next(search)
            if event == "visit":
                visited.add(node)
    except StopIteration as stop:
        return len(visited), stop.value
