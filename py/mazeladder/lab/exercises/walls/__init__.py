"""The exercise “List the walls”."""

from mazeladder.lab.exercise import Exercise
from mazeladder.lab.exercises.walls import programs
from mazeladder.lab.exercises.walls.causes import causes
from mazeladder.lab.exercises.walls.check import WallsCheck
from mazeladder.lab.exercises.walls.scene import WallsScene, worked_example
from mazeladder.messages import Lazy

EXERCISE = Exercise(
    label=Lazy("List the walls"),
    brief=Lazy(
        "Cells are numbered row by row, from 0. Give every inner wall once, as the pair of cells "
        "that it lies between. A grid of 2 by 2 has (0, 1), (2, 3), (0, 2) and (1, 3)."
    ),
    idea=Lazy(
        "A maze begins as a grid with every wall standing. Each cell has a number: row * cols + "
        "col. A wall has no number of its own, so we name it by the two cells that it parts. The "
        "border is not listed, since it never falls."
    ),
    worked_example=worked_example,
    hints=(
        Lazy("Draw a grid of 2 rows and 3 columns, and number its cells. It has 7 inner walls."),
        Lazy(
            "If each cell adds only the wall to its right and the wall below, none is added twice."
        ),
        Lazy("The cell to the right is cell + 1. The cell below is cell + cols."),
        Lazy("The last column has no cell to its right, and the last row has none below."),
    ),
    legend=Lazy(
        "Dots: a wall left out. Heavy bar: a wall given twice. A line joins a pair that are not "
        "neighbours. A ringed cell was paired with one outside the grid."
    ),
    starter_code=programs.STARTER,
    starter_comments=programs.COMMENTS,
    working=programs.WORKING,
    bugs=programs.BUGS,
    check=WallsCheck(),
    causes=causes,
    scene=WallsScene,
)
