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
    structure = "queue"

    def __init__(self, code: Iterable[Callable[..., Any]], start: Node, goal: Node) -> None:
        self.start, self.goal = start, goal
        self.recording = recording = Recording(
            Listing(code), {"Visited": 0, "Waiting": 0, "Seen": 0}
        )
        recording.extras["structure"] = self.structure.capitalize()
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
        path = yield from self.follow(search, both_ends)
        visited = counted(self.recording.count("Visited", 0), self.noun)
        self.recording.end_step(self.conclusion(path, visited))
        return self.recording

    def follow(
        self, search: Search[Node], both_ends: bool
    ) -> Generator[None, None, list[Node] | None]:
        """Record every step but the conclusion, and give the path."""
        self.enqueue(self.start, 1)
        if both_ends:
            self.enqueue(self.goal, -1)
        self.recording.end_step(
            f"There are two queues: one holds {self.name(self.start)}, one {self.name(self.goal)}."
            if both_ends
            else f"The {self.structure} holds only {self.name(self.start)}, the start."
        )
        path = yield from narrate(search, self, self.recording)
        self.end_visit()
        return path

    def on_visit(self, node: Node, line: int) -> None:
        self.end_visit()
        place = self.place(node)
        self.current = node
        self.added_at = self.recording.listing.first_with("for neighbor", after=line)
        self.shades[place] = Shade.VISITED
        self.turns[place] = self.recording.count("Visited")
        self.recording.count("Waiting", -1)
        self.focus.flash(place)
        self.visiting = node != self.goal or self.rings[place] < 0
        self.recording.end_step(self.why_taken(node), line)

    def why_taken(self, node: Node) -> str:
        ring = self.rings[self.place(node)]
        where = f"{counted(abs(ring) - 1, 'step')} from the {'start' if ring > 0 else 'goal'}"
        if node == self.goal and ring > 0:
            where = f"the goal, {where}"
        return f"Take {self.name(node)} from the {self.structure}: it is {where}."

    def on_add(self, node: Node, line: int) -> None:
        ring = self.rings[self.place(self.current)]
        self.enqueue(node, ring + (1 if ring > 0 else -1))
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

    def enqueue(self, node: Node, ring: int) -> None:
        place = self.place(node)
        self.shades[place], self.rings[place] = Shade.WAITING, ring
        self.tickets[place] = self.recording.count("Seen")
        self.recording.count("Waiting")

    def end_visit(self) -> None:
        if not self.visiting:
            return
        self.focus.flash(self.place(self.current))
        self.looked_around(self.current)
        self.recording.end_step(self.what_joined(), self.added_at)
        self.visiting, self.added = False, []

    def what_joined(self) -> str:
        names = [self.name(node) for node in self.added]
        if not names:
            return f"Nothing new is next to {self.name(self.current)}."
        if len(names) == 1:
            return f"Only {names[0]} is new, so it joins the back of the queue."
        listed = f"{', '.join(names[:-1])} and {names[-1]}"
        new = listed if len(names) <= 4 else counted(len(names), self.noun)
        return f"New to the search: {new}. They join the back of the queue."


def narrate(
    search: Search[Node], narrator: object, recording: Recording
) -> Generator[None, None, list[Node] | None]:
    """Hand each event of a search to the narrator's method for it: "visit" to `on_visit`."""
    while True:
        try:
            event, node = next(search)
        except StopIteration as stop:
            path: list[Node] | None = stop.value
            return path
        getattr(narrator, f"on_{event}")(node, recording.listing.paused_at(search))
        yield


def count_visits(search: Search[Node]) -> tuple[int, list[Node] | None]:
    """How many different nodes a search visits or fills, and the path that it finds."""
    visited = set()
    try:
        while True:
            event, node = next(search)
            if event in ("visit", "fill"):
                visited.add(node)
    except StopIteration as stop:
        return len(visited), stop.value
