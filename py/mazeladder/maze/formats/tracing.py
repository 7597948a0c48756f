"""Turning a network of short edges, whether walls or passages, into few long strokes."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

from mazeladder.maze.grid import Point
from mazeladder.paper.strokes import Move, Stroke

_TINY = 1e-3  # Corners are stored with seven digits.


class Network(NamedTuple):
    point: Callable[[int], Point]  # where a node is
    is_arc: Callable[[int, int], bool]  # whether an edge goes round the middle
    middle: Point

    def trace(
        self, edges: Iterable[tuple[int, int]], bend: float = 0, forks: Iterable[int] = ()
    ) -> Generator[None, None, list[Stroke]]:
        """Follows each edge for as far as it goes, drawing none twice. Forks are never rounded."""
        joined: defaultdict[int, list[int]] = defaultdict(list)
        for a, b in edges:
            joined[a].append(b)
            joined[b].append(a)
        yield
        sharp = {*forks, *(node for node in joined if len(joined[node]) != 2)} if bend else set()
        # A stroke has to end where an odd number of edges meet, so starting there makes the fewest.
        odd = (node for node, others in joined.items() if len(others) % 2)
        any_left = (node for node, others in joined.items() for _ in others[:] if others)
        strokes = []
        for starts in (odd, (node for node in sorted(sharp) if joined.get(node)), any_left):
            for node in starts:
                nodes = [node]
                while joined[node]:
                    following = self._straightest(nodes, joined[node])
                    joined[node].remove(following)
                    joined[following].remove(node)
                    nodes.append(node := following)
                    yield
                strokes.append(merged(self.point(nodes[0]), self.moves(nodes, bend, sharp)))
        return strokes

    def moves(
        self, nodes: Sequence[int], bend: float = 0, sharp: Iterable[int] = ()
    ) -> Iterator[Move]:
        """From the first node to the last."""
        for at, (a, b) in enumerate(pairwise(nodes), 2):
            along = self.edge(a, b)
            if (
                not bend
                or at == len(nodes)
                or b in sharp
                or _carries_on(self.point(a), along, self.edge(b, nodes[at]))
            ):
                yield along
            else:
                yield along._replace(to=self.part_way(b, a, bend))
                yield Move(self.part_way(b, nodes[at], bend), corner=along.to)

    def edge(self, a: int, b: int) -> Move:
        start, end = self.point(a), self.point(b)
        if not self.is_arc(a, b):
            return Move(end)
        return Move(end, dist(self.middle, start), _turn(self.middle, start, end) > 0)

    def part_way(self, a: int, b: int, length: float) -> Point:
        """The point so far along an edge, but no more than half way."""
        start, end = self.point(a), self.point(b)
        point = between(start, end, min(length / dist(start, end), 0.5))
        if not self.is_arc(a, b):
            return point
        return between(self.middle, point, dist(self.middle, start) / dist(self.middle, point))

    def _straightest(self, nodes: list[int], choices: list[int]) -> int:
        if len(choices) == 1 or len(nodes) == 1:
            return choices[0]
        before = self.point(nodes[-2])
        return max(choices, key=lambda node: dist(before, self.point(node)))


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def merged(start: Point, steps: Iterable[Move]) -> Stroke:
    """One stroke, in which moves that carry straight on are one."""
    moves: list[Move] = []
    began = here = start  # Where the latest move began, and where it ends.
    for move in steps:
        if dist(here, move.to) < _TINY:
            continue
        if moves and _carries_on(began, moves[-1], move) and _is_short(began, moves[-1], move):
            moves[-1] = move
        else:
            moves.append(move)
            began = here
        here = move.to
    return Stroke(start, moves)


def _carries_on(began: Point, last: Move, move: Move) -> bool:
    if last.corner or move.corner:
        return False
    if last.radius or move.radius:
        return abs(last.radius - move.radius) < _TINY and last.clockwise == move.clockwise
    return abs(_turn(began, last.to, move.to)) < _TINY * dist(began, last.to)


def _is_short(began: Point, last: Move, move: Move) -> bool:
    """Near half a turn, rounding the ends would move an arc's centre visibly."""
    return not move.radius or dist(began, last.to) + dist(last.to, move.to) < 1.5 * move.radius


def _turn(a: Point, b: Point, c: Point) -> float:
    """Above 0 if a, b, c go round clockwise, and 0 if they lie on a line."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
