"""Narrates random walks, which may make millions of moves on a long, thin grid."""

from collections.abc import Sequence

from mazeladder.maze.maze import Steps
from mazeladder.messages import plural, tr
from mazeladder.timeline.counts import Count
from mazeladder.timeline.generators.digging import DiggingNarrator

STEPS_A_DOUBLING = 500


class RandomWalkNarrator(DiggingNarrator):
    """A step shows one move at first, later two, then four, so a recording stays small."""

    counters: Sequence[Count] = (*DiggingNarrator.counters, Count.MOVES)
    untold_moves = 0
    moves_a_step = 1
    steps_told = 0

    def take_moves(self) -> int:
        """The number of moves in the step that is about to end."""
        moves, self.untold_moves = self.untold_moves, 0
        self.recording.count(Count.MOVES, moves)
        if moves == self.moves_a_step:
            self.steps_told += 1
            self.moves_a_step = 1 << self.steps_told // STEPS_A_DOUBLING
        return moves


class AldousBroderNarrator(RandomWalkNarrator):
    def on_walk(self, cell: int) -> None:
        self.untold_moves += 1
        if self.untold_moves < self.moves_a_step:
            return
        moves = self.take_moves()
        if moves == 1:
            self.say(
                tr(
                    "Wander to cell {cell}. It is in the maze already, so no wall falls.", cell=cell
                ),
                cell,
            )
        else:
            self.say(
                plural(
                    "Wander {count:,} move to cell {cell}, and find nothing new.",
                    "Wander {count:,} moves to cell {cell}, and find nothing new.",
                    moves,
                    cell=cell,
                ),
                cell,
            )

    def on_dig(self, wall: int) -> None:
        old, new = self.dig(wall)
        self.untold_moves += 1
        moves = self.take_moves()
        if moves == 1:
            sentence = tr(
                "Wander from cell {old} to cell {new}. It is new, so the wall on the way in falls.",
                old=old,
                new=new,
            )
        else:
            sentence = plural(
                "Wander {count:,} move to cell {new}. It is new, so the wall on the way in falls.",
                "Wander {count:,} moves to cell {new}. It is new, so the wall on the way in falls.",
                moves,
                new=new,
            )
        self.say(sentence, new)


class WilsonNarrator(RandomWalkNarrator):
    """The walk is drawn as a line, without its loops, and dug in one step."""

    counters = (*RandomWalkNarrator.counters, Count.LOOPS_RUBBED_OUT)

    def prepare(self) -> Steps:
        self.walk: dict[int, None] = {}  # its cells, in order
        self.undrawn: dict[int, int] = {}  # changes to the track "path" since the last step
        self.untold_loops = 0
        return super().prepare()

    def on_set_off(self, cell: int) -> None:
        self.walk = {cell: None}
        self.origin = self.tip = cell
        self.say(
            tr("Cell {cell} is not in the maze, so a random walk sets off from it.", cell=cell),
            cell,
        )

    def on_walk(self, cell: int) -> None:
        walk, undrawn = self.walk, self.undrawn
        if cell in walk:
            while (last := walk.popitem()[0]) != cell:
                undrawn[last] = 0
            self.untold_loops += 1
        else:
            undrawn[cell] = self.tip + 1
        walk[cell], self.tip = None, cell
        self.untold_moves += 1
        if self.in_maze[cell] or self.untold_moves == self.moves_a_step:
            self._tell_walk(cell)

    def on_dig(self, wall: int) -> None:
        self.remove(wall)
        if self.tip not in self.cells_beside(wall):
            return
        for cell in self.walk:
            self.path[cell] = 0
            if cell != self.tip:
                self.add(cell)
        self.say(
            plural(
                "Dig along the walk from cell {origin}. That adds {count:,} cell to the maze.",
                "Dig along the walk from cell {origin}. That adds {count:,} cells to the maze.",
                len(self.walk) - 1,
                origin=self.origin,
            )
        )

    def _tell_walk(self, cell: int) -> None:
        for changed, link in self.undrawn.items():
            self.path[changed] = link
        self.undrawn.clear()
        moves, loops, self.untold_loops = self.take_moves(), self.untold_loops, 0
        self.recording.count(Count.LOOPS_RUBBED_OUT, loops)
        if moves == 1:
            sentences = [tr("Walk to cell {cell}.", cell=cell)]
        else:
            sentences = [
                plural(
                    "Walk {count:,} move to cell {cell}.",
                    "Walk {count:,} moves to cell {cell}.",
                    moves,
                    cell=cell,
                )
            ]
        if self.in_maze[cell]:
            sentences.append(tr("It is in the maze, so the walk ends."))
        elif loops and moves == 1:
            sentences.append(tr("The walk has been here before, so rub out the loop."))
        elif loops:
            sentences.append(
                plural(
                    "Rub out {count:,} loop on the way.",
                    "Rub out {count:,} loops on the way.",
                    loops,
                )
            )
        self.say(" ".join(sentences), cell)
