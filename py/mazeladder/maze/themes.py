"""Pictures for a maze's two ends, and what to tell a child to do."""

from typing import NamedTuple

from mazeladder.maze.maze import Maze
from mazeladder.messages import Lazy, tr


class Theme(NamedTuple):
    goal: str  # A theme is named after the picture at its start, and this is the one at its end.
    label: Lazy
    instruction: Lazy


THEMES = {
    "mouse": Theme("cheese", Lazy("Mouse and cheese"), Lazy("Help the mouse find the cheese.")),
    "rocket": Theme("planet", Lazy("Rocket and planet"), Lazy("Fly the rocket to the planet.")),
    "bee": Theme("flower", Lazy("Bee and flower"), Lazy("Help the bee find the flower.")),
    "dog": Theme("bone", Lazy("Dog and bone"), Lazy("Help the dog find the bone.")),
    "boat": Theme("island", Lazy("Boat and island"), Lazy("Sail the boat to the island.")),
    "rabbit": Theme(
        "carrot", Lazy("Rabbit and carrot"), Lazy("Help the rabbit hop to the carrot.")
    ),
    "dragon": Theme("castle", Lazy("Dragon and castle"), Lazy("Lead the dragon to the castle.")),
    "monkey": Theme("banana", Lazy("Monkey and banana"), Lazy("Help the monkey find the banana.")),
    "car": Theme("flag", Lazy("Car and flag"), Lazy("Drive the car to the flag.")),
    "cat": Theme("wool", Lazy("Cat and wool"), Lazy("Help the cat find the ball of wool.")),
    "unicorn": Theme(
        "rainbow", Lazy("Unicorn and rainbow"), Lazy("Lead the unicorn to the rainbow.")
    ),
    "bear": Theme("honey", Lazy("Bear and honey"), Lazy("Help the bear find the honey.")),
    "ball": Theme("goal", Lazy("Ball and goal"), Lazy("Kick the ball into the goal.")),
    "penguin": Theme("fish", Lazy("Penguin and fish"), Lazy("Help the penguin find the fish.")),
    "dinosaur": Theme("tree", Lazy("Dinosaur and tree"), Lazy("Lead the dinosaur to the tree.")),
    "bird": Theme("nest", Lazy("Bird and nest"), Lazy("Help the bird fly back to the nest.")),
}

# For an outline, where a theme of another name suits it.
SUITED = {
    "whale": "boat",
    "fish": "penguin",
    "castle": "dragon",
    "crown": "dragon",
    "tree": "bird",
    "flower": "bee",
    "butterfly": "bee",
    "moon": "rocket",
    "star": "rocket",
    "robot": "rocket",
    "cloud": "unicorn",
    "house": "mouse",
    "mushroom": "rabbit",
    "duck": "bird",
}


def instruction_for(maze: Maze, theme: str, on_paper: bool = True) -> str:
    """On screen the ends have labels, and the way is shaded for the player."""
    sentences = []
    if theme in THEMES or on_paper:
        sentences.append(
            str(THEMES[theme].instruction) if theme in THEMES else _plain(*maze.doors())
        )
    if maze.grid.crossings:
        sentences.append(tr("Go straight over or under each bridge."))
    if maze.picture:
        sentences.append(
            tr("Shade in your way to see what is hidden.")
            if on_paper
            else tr("The way draws a picture.")
        )
    return " ".join(sentences)


def _plain(way_in: int | None, way_out: int | None) -> str:
    if way_in is None and way_out is None:
        return tr("Start at the ring and find the way to the star.")
    if way_in is None:
        return tr("Start at the ring and find the way out.")
    if way_out is None:
        return tr("Go in at the arrow and find the way to the star.")
    return tr("Go in at the arrow and find the way out.")
