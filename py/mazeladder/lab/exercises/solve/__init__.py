"""The exercise “Solve a maze”."""

from mazeladder.lab.exercise import Exercise
from mazeladder.lab.exercises.solve import programs
from mazeladder.lab.exercises.solve.causes import causes
from mazeladder.lab.exercises.solve.check import SolveCheck
from mazeladder.lab.exercises.solve.scene import SolveScene, worked_example
from mazeladder.messages import Lazy

EXERCISE = Exercise(
    label=Lazy("Solve a maze"),
    brief=Lazy(
        "neighbors(cell) gives the cells one step away with no wall between. Return a shortest "
        "list of cells from start to end, with both in it, or None if there is no way. These "
        "mazes may have loops, and start is never end."
    ),
    idea=Lazy(
        "This is breadth-first search. A queue is like a line at a shop: join at the back, leave "
        "from the front. Take a cell from the front, and add its new neighbours at the back, "
        "noting where each came from. Near cells always go before far ones, so the first way that "
        "you find is a shortest one."
    ),
    worked_example=worked_example,
    hints=(
        Lazy(
            "Visit the nearest cells first: take from the front of the queue, and add at the back."
        ),
        Lazy("Add a neighbour only if it is not yet in came_from, and note where it came from."),
        Lazy("At the end, follow came_from back to the start, and reverse that list."),
        Lazy("If the queue runs out first, there is no way."),
    ),
    legend=Lazy(
        "Shaded: your code asked for this cell’s neighbours. Ringed: the latest of those. The "
        "thick line is your answer."
    ),
    starter_code=programs.STARTER,
    starter_comments=programs.COMMENTS,
    working=programs.WORKING,
    bugs=programs.BUGS,
    check=SolveCheck(),
    causes=causes,
    scene=SolveScene,
)
