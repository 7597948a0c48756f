"""Narrates a search, of a maze's cells or of words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, Generic

from mazeladder.graph.search import Node, Search
from mazeladder.messages import Lazy, listed, plural, tr
from mazeladder.timeline.counts import Count
from mazeladder.timeline.listing import Listing
from mazeladder.timeline.narrator import Narrator
from mazeladder.timeline.recording import Recording
from mazeladder.timeline.tracks import Shade

_MOST_NAMED = 4


class QueueNarrator(Narrator, ABC, Generic[Node]):
    """Two steps a node: taking it from the queue, then adding its new neighbours.

    A subclass says what its nodes are called, and gives each a place on the tracks.
    """

    structure = Lazy("Queue")
    question = Lazy("Which cell is visited next?")
    asks = False

    def __init__(self, code: Iterable[Callable[..., Any]], start: Node, goal: Node) -> None:
        self.start, self.goal = start, goal
        self.recording = recording = Recording(
            Listing(code), (Count.VISITED, Count.WAITING, Count.SEEN)
        )
        recording.extras["structure"] = str(self.structure)
        self.shades, self.focus = recording.track("shade"), recording.track("focus")
        self.rings = recording.track("ring")  # distance plus 1; negative if from the goal
        self.tickets = recording.track("ticket")  # the order of joining the queue
        self.turns = recording.track("turn")  # the order of visits
        self.came_from = recording.track("cameFrom")  # a node's place plus 1
        self.path = recording.track("path")  # likewise, for the next node on the answer
        self.current = self.tip = self.meeting = goal
        self.added: list[Node] = []
        self.added_at = -1
        self.waiting: dict[Node, None] = {}  # in the order of joining
        recording.extras["questions"] = {}

    @abstractmethod
    def place(self, node: Node) -> int: ...

    @abstractmethod
    def name(self, node: Node) -> str:
        """Such as "cell 7"."""

    @abstractmethod
    def counted(self, count: int) -> str:
        """Such as "7 cells"."""

    def begin(self, both_ends: bool = False) -> None:
        self.enqueue(self.start, 1)
        if both_ends:
            self.enqueue(self.goal, -1)
            start, goal = self.name(self.start), self.name(self.goal)
            self.recording.end_step(
                tr("There are two queues: one holds {start}, one {goal}.", start=start, goal=goal)
            )
        else:
            self.recording.end_step(self.opening(self.name(self.start)))

    def opening(self, start: str) -> str:
        return tr("The queue holds only {start}, the start.", start=start)

    def on_visit(self, node: Node) -> None:
        place = self.place(node)
        self.waiting.pop(node, None)
        if self.asks and self.waiting:
            self.ask_for(node)
        self.current, self.added = node, []
        self.shades[place] = Shade.VISITED
        self.turns[place] = self.recording.count(Count.VISITED)
        self.recording.count(Count.WAITING, -1)
        self.say(self.why_taken(node), place)

    def ask_for(self, node: Node) -> None:
        """The wrong choices are the oldest of the others, and the newest, as a stack takes."""
        others = list(self.waiting)
        offered = {node, others[0], others[-1]}
        choices = sorted(map(self.name, offered), key=lambda name: (len(name), name))
        self.recording.ask(str(self.question), choices, self.name(node), self.line)

    def why_taken(self, node: Node) -> str:
        ring, name = self.rings[self.place(node)], self.name(node)
        steps = abs(ring) - 1
        if ring < 0:
            return plural(
                "Take {name} from the queue: it is {count:,} step from the goal.",
                "Take {name} from the queue: it is {count:,} steps from the goal.",
                steps,
                name=name,
            )
        if node == self.goal:
            return plural(
                "Take {name} from the queue: it is the goal, {count:,} step from the start.",
                "Take {name} from the queue: it is the goal, {count:,} steps from the start.",
                steps,
                name=name,
            )
        return plural(
            "Take {name} from the queue: it is {count:,} step from the start.",
            "Take {name} from the queue: it is {count:,} steps from the start.",
            steps,
            name=name,
        )

    def on_add(self, node: Node) -> None:
        ring = self.rings[self.place(self.current)]
        self.enqueue(node, ring + (1 if ring > 0 else -1))
        self.came_from[self.place(node)] = self.place(self.current) + 1
        self.added.append(node)
        self.added_at = self.line

    def on_leave(self, node: Node) -> None:
        self.focus.flash(self.place(node))
        self.recording.end_step(self.what_joined(), self.added_at if self.added else self.line)

    def what_joined(self) -> str:
        if not self.added:
            return tr("Nothing new is next to {name}.", name=self.name(self.current))
        *others, last = map(self.name, self.added)
        if not others:
            return tr("Only {name} is new, so it joins the back of the queue.", name=last)
        if len(self.added) > _MOST_NAMED:
            return tr(
                "New to the search: {how_many}. They join the back of the queue.",
                how_many=self.counted(len(self.added)),
            )
        return tr(
            "New to the search: {others} and {last}. They join the back of the queue.",
            others=listed(others),
            last=last,
        )

    def on_meet(self, node: Node) -> None:
        self.tip = self.meeting = node
        self.say(
            tr("The other search has seen {name}: they meet.", name=self.name(node)),
            self.place(node),
        )

    def on_trace(self, node: Node) -> None:
        self.path[self.place(node)] = self.place(self.tip) + 1
        later, earlier = self.name(self.tip), self.name(node)
        self.say(
            tr("Trace back: {later} was reached from {earlier}.", later=later, earlier=earlier),
            self.place(node),
        )
        self.tip = self.meeting if node in (self.start, self.goal) else node

    def enqueue(self, node: Node, ring: int) -> None:
        place = self.place(node)
        self.shades[place], self.rings[place] = Shade.WAITING, ring
        self.tickets[place] = self.recording.count(Count.SEEN)
        self.waiting[node] = None
        self.recording.count(Count.WAITING)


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
