"""The exercise “Find a ladder”."""

from mazeladder.lab.exercise import Exercise
from mazeladder.lab.exercises.ladder import programs
from mazeladder.lab.exercises.ladder.causes import causes
from mazeladder.lab.exercises.ladder.check import LadderCheck
from mazeladder.lab.exercises.ladder.scene import LadderScene, worked_example
from mazeladder.messages import Lazy

EXERCISE = Exercise(
    label=Lazy("Find a ladder"),
    brief=Lazy(
        "words is a set of lower-case words, of any lengths. start and end are two of them. "
        "Return a shortest list of words from start to end, changing one letter a step, or None "
        "if there is no ladder."
    ),
    idea=Lazy(
        "A word ladder changes one letter at each step, and every step is a word: cat, cot, dot. "
        "Think of the words as the cells of a maze. Two words are neighbours if they have the "
        "same length and differ in one place. Then a shortest ladder is a shortest way through "
        "that maze."
    ),
    worked_example=worked_example,
    hints=(
        Lazy("This is the maze search again. Only the neighbours are different."),
        Lazy("word[:i] + letter + word[i + 1:] is word with one letter changed."),
        Lazy("Try every letter in every position. Keep those in words that you have not seen."),
        Lazy("The order of visits is not the ladder. Follow came_from back from the end."),
    ),
    legend=Lazy(
        "Thin lines join words one letter apart. Shaded: a variable has held this word. Heavy "
        "edge: one holds it now. Arrows are your answer's steps between these words, dashed "
        "if not allowed."
    ),
    starter_code=programs.STARTER,
    starter_comments=programs.COMMENTS,
    working=programs.WORKING,
    bugs=programs.BUGS,
    check=LadderCheck(),
    causes=causes,
    scene=LadderScene,
)
