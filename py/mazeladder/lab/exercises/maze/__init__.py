"""The exercise “Build a maze”."""

from mazeladder.lab.exercise import Exercise
from mazeladder.lab.exercises.maze import programs
from mazeladder.lab.exercises.maze.causes import causes
from mazeladder.lab.exercises.maze.check import MazeCheck
from mazeladder.lab.exercises.maze.scene import MazeScene, worked_example
from mazeladder.messages import Lazy

EXERCISE = Exercise(
    label=Lazy("Build a maze"),
    brief=Lazy(
        "walls holds every inner wall as a pair of cells, shuffled. Return or yield the walls to "
        "remove, so that there is exactly one way between any two cells."
    ),
    idea=Lazy(
        "This is Kruskal's way. Take the walls in their shuffled order. If the cells on each side "
        "are not joined yet, remove the wall, and now they are. If they are joined already, keep "
        "it, or there would be a loop. At the end all the cells are one set."
    ),
    worked_example=worked_example,
    hints=(
        Lazy("A wall should fall only if its two cells are not yet joined by some other way."),
        Lazy("Union-find answers that. Use DisjointSets, with rows * cols elements."),
        Lazy("If find(a) and find(b) differ, remove the wall and union the two cells."),
        Lazy("Go on to the last wall. Exactly rows * cols - 1 of them should fall."),
    ),
    legend=Lazy(
        "Joined cells share a colour. A ring marks a fallen wall that made a loop. Striped cells "
        "cannot be reached."
    ),
    starter_code=programs.STARTER,
    starter_comments=programs.COMMENTS,
    working=programs.WORKING,
    bugs=programs.BUGS,
    check=MazeCheck(),
    causes=causes,
    scene=MazeScene,
)
