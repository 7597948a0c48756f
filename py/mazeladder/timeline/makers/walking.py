"""Narrates random walks, which may make millions of moves on a long, thin grid."""

from collections.abc import Sequence

from mazeladder.maze.maze import Steps
from mazeladder.timeline.makers.digging import DiggingNarrator
from mazeladder.wording import counted

STEPS_A_DOUBLING = 500


class RandomWalkNarrator(DiggingNarrator):
    """A step shows one move at first, later two, then four, so a recording stays small."""

    counters: Sequence[str] = (*DiggingNarrator.counters, "Moves")
    untold_moves = 0
    moves_a_step = 1
    steps_told = 0

    def take_moves(self) -> int:
        """The number of moves in the step that is about to end."""
        moves, self.untold_moves = self.untold_moves, 0
        self.recording.count("Moves", moves)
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
            self.say(f"Wander to cell {cell}. It is in the maze already, so no wall falls.", cell)
        else:
            self.say(f"Wander {moves:,} moves to cell {cell}, and find nothing new.", cell)

    def on_dig(self, wall: int) -> None:
        old, new = self.dig(wall)
        self.untold_moves += 1
        moves = self.take_moves()
        route = f"from cell {old}" if moves == 1 else f"{moves:,} moves"
        self.say(f"Wander {route} to cell {new}. It is new, so the wall on the way in falls.", new)


class WilsonNarrator(RandomWalkNarrator):
    """The walk is drawn as a line, without its loops, and dug in one step."""

    counters = (*RandomWalkNarrator.counters, "Loops rubbed out")

    def prepare(self) -> Steps:
        self.walk: dict[int, None] = {}  # its cells, in order
        self.undrawn: dict[int, int] = {}  # changes to the track "path" since the last step
        self.untold_loops = 0
        return super().prepare()

    def on_set_off(self, cell: int) -> None:
        self.walk = {cell: None}
        self.origin = self.tip = cell
        self.say(f"Cell {cell} is not in the maze, so a random walk sets off from it.", cell)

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
        cells = counted(len(self.walk) - 1, "cell")
        self.say(f"Dig along the walk from cell {self.origin}. That adds {cells} to the maze.")

    def _tell_walk(self, cell: int) -> None:
        for changed, link in self.undrawn.items():
            self.path[changed] = link
        self.undrawn.clear()
        moves, loops, self.untold_loops = self.take_moves(), self.untold_loops, 0
        self.recording.count("Loops rubbed out", loops)
        sentence = f"Walk to cell {cell}" if moves == 1 else f"Walk {moves:,} moves to cell {cell}"
        if self.in_maze[cell]:
            sentence += ". It is in the maze, so the walk ends"
        elif loops and moves == 1:
            sentence += ". The walk has been here before, so rub out the loop"
        elif loops:
            sentence += f", rubbing out {counted(loops, 'loop')} on the way"
        self.say(f"{sentence}.", cell)
