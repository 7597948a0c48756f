"""What the counters above a picture can count."""

from enum import Enum

from mazeladder.messages import Lazy


class Count(Enum):
    CHAMBERS_LEFT = Lazy("Chambers left")
    WALLS_REMOVED = Lazy("Walls removed")
    WALLS_KEPT = Lazy("Walls kept")
    WALLS_BUILT = Lazy("Walls built")
    LOOPS = Lazy("Loops")
    POINTERS_FOLLOWED = Lazy("Pointers followed")
    CELLS_LEFT = Lazy("Cells left")
    ON_THE_STACK = Lazy("On the stack")
    FRONTIER = Lazy("Frontier")
    HUNTS = Lazy("Hunts")
    GROWING = Lazy("Growing")
    MOVES = Lazy("Moves")
    LOOPS_RUBBED_OUT = Lazy("Loops rubbed out")
    # Translators: How many cells have opened upwards.
    UP = Lazy("Up")
    # Translators: How many cells have opened to the right.
    RIGHT = Lazy("Right")
    WAYS_UP = Lazy("Ways up")
    ROW = Lazy("Row")
    ROOMS_SPLIT = Lazy("Rooms split")
    DEAD_ENDS_REMOVED = Lazy("Dead ends removed")
    SWAPS_KEPT = Lazy("Swaps kept")
    VISITED = Lazy("Visited")
    WAITING = Lazy("Waiting")
    SEEN = Lazy("Seen")
    STACK = Lazy("Stack")
    ROUTE = Lazy("Route")
