"""The exercise “Union-find”."""

from mazeladder.lab.exercise import Exercise
from mazeladder.lab.exercises.union_find import programs
from mazeladder.lab.exercises.union_find.causes import causes
from mazeladder.lab.exercises.union_find.check import UnionFindCheck
from mazeladder.lab.exercises.union_find.scene import SetsScene, worked_example
from mazeladder.messages import Lazy

EXERCISE = Exercise(
    label=Lazy("Union-find"),
    brief=Lazy(
        "The numbers 0 to n - 1 each start in a set of their own. union(a, b) joins the sets of "
        "any two of them. find(x) gives the same answer for all the members of one set."
    ),
    idea=Lazy(
        "To build a maze we must keep asking whether two cells are joined yet. Union-find answers "
        "quickly. Each set is a tree: every number points to a parent, and the root at the top "
        "points to itself. Two numbers are in one set if they climb to the same root."
    ),
    worked_example=worked_example,
    hints=(
        Lazy("Each set is a tree, and its root is the set's name."),
        Lazy(
            "In find, keep moving from x to its parent until you reach one that is its own parent."
        ),
        Lazy("a and b may not be roots. Find their roots first, then point one root at the other."),
        Lazy("For speed, put the shorter tree under the taller, or let find point x at its root."),
    ),
    legend=Lazy(
        "Each number hangs from its parent, and squares are roots. A red loop: a root joined to "
        "itself. At the end, numbers share a colour if find gives them the same answer."
    ),
    starter_code=programs.STARTER,
    starter_comments=programs.COMMENTS,
    working=programs.WORKING,
    bugs=programs.BUGS,
    check=UnionFindCheck(),
    causes=causes,
    model=programs.MODEL,
    scene=SetsScene,
)
