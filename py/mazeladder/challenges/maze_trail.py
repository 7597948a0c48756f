"""The trail of mazes. Each seed was picked, from a few, to suit its place."""

from mazeladder.challenges.trail import Chapter, Trail
from mazeladder.messages import Lazy


def _with(shared: str, *puzzles: str) -> tuple[str, ...]:
    return tuple(f"theme=mixed&{shared}&{each}" for each in puzzles)


MAZE_TRAIL = Trail(
    Chapter(
        Lazy("First steps"),
        Lazy("Drag the picture along the path, or press the arrows."),
        "starter",
        _with(
            "look=corridors&palette=forest",
            "size=3&seed=trail-1n",
            "size=4&seed=trail-2k",
            "size=5&seed=trail-3c",
        ),
    ),
    Chapter(
        Lazy("Longer ways"),
        Lazy("Look ahead before you move. Some paths are dead ends."),
        "easy",
        _with(
            "look=rounded&palette=ocean",
            "size=6&seed=trail-4n",
            "size=7&seed=trail-5c",
            "size=8&seed=trail-6j",
        ),
    ),
    Chapter(
        Lazy("Hexagons"),
        Lazy("Each cell has six sides, so you can move on a slant."),
        "hex",
        _with(
            "shape=hex&palette=fire",
            "size=4x5&seed=trail-7d",
            "size=6x7&seed=trail-8b",
            "size=8x9&seed=trail-9o",
        ),
    ),
    Chapter(
        Lazy("Round mazes"),
        Lazy("Go round the rings, and find the gaps between them."),
        "circle",
        _with(
            "shape=circle&look=rounded&palette=grape",
            "size=3&seed=trail-10b",
            "size=4&ends=centre&seed=trail-11b",
            "size=6&ends=centre&seed=trail-12k",
        ),
    ),
    Chapter(
        Lazy("Outlines"),
        Lazy("A maze can be any shape at all."),
        "outline",
        _with(
            "look=rounded&palette=berry",
            "size=10&mask=heart&seed=trail-13c",
            "size=12&mask=house&seed=trail-14b",
            "size=15&mask=cat&seed=trail-15p",
        ),
    ),
    Chapter(
        Lazy("Triangles"),
        Lazy("Each cell has only three sides, so the way zigzags."),
        "triangle",
        _with(
            "shape=triangle&palette=sand",
            "size=7x5&seed=trail-16e",
            "size=11x7&seed=trail-17n",
            "size=15x9&seed=trail-18i",
        ),
    ),
    Chapter(
        Lazy("Loops"),
        Lazy("There is more than one way through. Can you find the shortest?"),
        "loops",
        _with(
            "braid=100&look=corridors&palette=ocean",
            "size=6&seed=trail-19d",
            "size=9&seed=trail-20d",
            "size=12&seed=trail-21j",
        ),
    ),
    Chapter(
        Lazy("Bridges"),
        Lazy("Paths cross without meeting."),
        "bridges",
        _with(
            "weave=100&palette=forest",
            "size=5&seed=trail-22i",
            "size=8&seed=trail-23o",
            "size=11&seed=trail-24b",
        ),
    ),
    Chapter(
        Lazy("Tricks"),
        Lazy("The way that looks best may be a trap."),
        "medium",
        _with(
            "look=rounded&palette=fire",
            "size=10&tricky=1&seed=trail-25c",
            "size=11&tricky=2&seed=trail-26c",
            "size=12&tricky=3&seed=trail-27c",
        ),
    ),
    Chapter(
        Lazy("Hidden pictures"),
        Lazy("What will you draw?"),
        "hidden",
        _with(
            "palette=grape",
            "size=16&reveal=heart&seed=trail-28c",
            "size=18&reveal=house&seed=trail-29d",
            "size=20&reveal=fish&seed=trail-30c",
        ),
    ),
    Chapter(
        Lazy("All together"),
        Lazy("Shapes, bridges and tricks at once."),
        "hard",
        _with(
            "tricky=2&palette=berry",
            "shape=hex&size=14x15&mask=flower&seed=trail-31b",
            "shape=circle&size=8&ends=centre&seed=trail-32d",
            "size=14&weave=75&seed=trail-33b",
        ),
    ),
    Chapter(
        Lazy("Master mazes"),
        Lazy("These are the hardest on the trail. Take your time."),
        "expert",
        _with(
            "tricky=3&palette=ocean",
            "size=17&look=rounded&seed=trail-34c",
            "shape=circle&size=10&ends=centre&seed=trail-35b",
            "size=20&weave=100&seed=trail-36i",
        ),
    ),
)
