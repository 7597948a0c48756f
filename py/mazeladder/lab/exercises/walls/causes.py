"""Known mistakes in `list_walls`. One is named if the code lists the very walls that it would."""

from collections.abc import Iterator

from mazeladder.lab.causes.evidence import Evidence
from mazeladder.lab.causes.mends import mended_causes
from mazeladder.lab.exercises.grids import Size, pairs_in
from mazeladder.lab.exercises.walls.programs import BUGS, WORKING
from mazeladder.messages import Lazy

_LAST_COLUMN = Lazy("the wall to the right is added even in the last column.")
_BORDER = Lazy("walls on the border are listed. The last row has no wall below it.")
_SHORT = Lazy(
    "it stops one short. The last row still has walls between its cells, and so does the last "
    "column."
)
_MISTAKES = (
    (WORKING.replace(*BUGS[0]), _LAST_COLUMN),
    (WORKING.replace("col + 1 < cols", "True"), _LAST_COLUMN),
    (WORKING.replace(*BUGS[1]), _BORDER),
    (WORKING.replace(" + 1 <", " <"), _BORDER),
    (WORKING.replace(*BUGS[2]), _SHORT),
    (WORKING.replace("range(rows)", "range(rows - 1)"), Lazy("the last row is left out.")),
    (WORKING.replace("range(cols)", "range(cols - 1)"), Lazy("the last column is left out.")),
    (WORKING.replace("col + 1 < cols", "False"), Lazy("no wall to the right is ever added.")),
    (WORKING.replace("row + 1 < rows", "False"), Lazy("no wall below is ever added.")),
    (
        WORKING.replace("(rows, cols)", "(cols, rows)"),
        Lazy("rows and cols are swapped, or the cells are numbered down the columns."),
    ),
    (WORKING.replace("* cols + col", "* cols + col + 1"), Lazy("cells are numbered from 1.")),
    (
        WORKING.replace("row * cols", "row * rows"),
        Lazy("a cell's number is row * cols + col, not row * rows + col."),
    ),
    (
        WORKING.replace("cell + cols", "cell + rows"),
        Lazy("the cell below is cols further on, not rows."),
    ),
    (
        WORKING.replace("return walls", "return walls * 2"),
        Lazy("every wall is added twice. Let each cell add only right and below."),
    ),
)
_PROBES = (Size(3, 4), Size(5, 3))


def causes(evidence: Evidence) -> Iterator[str]:
    for source, cause in _MISTAKES:
        if evidence.behaves_like(source, _PROBES, lambda answer: sorted(pairs_in(answer))):
            yield str(cause)
    yield from mended_causes(evidence)
