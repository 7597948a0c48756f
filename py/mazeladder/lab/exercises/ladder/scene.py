"""The picture of `find_ladder`, and its worked example."""

from types import FrameType
from typing import Any

from mazeladder.lab.exercises.ladder.cases import Words, ladder_in
from mazeladder.lab.scene import Scene, link_places
from mazeladder.messages import tr
from mazeladder.timeline.tracks import Shade

_MOST_DRAWN = 30


class LadderScene(Scene):
    """A word counts as visited once a variable has held it. The end is held from the start."""

    def __init__(self, case: Words) -> None:
        super().__init__()
        track, neighbors = self.recording.track, case.question()[2]
        self.shades, self.focus, self.links = track("shade"), track("focus"), track("path")
        self.places = {word: place for place, word in enumerate(case.words)}
        self.ends = [self.places[case.start], self.places[case.end]]
        if len(case.words) <= _MOST_DRAWN:
            pairs = ((a, b) for a in case.words for b in neighbors(a) if a < b)
            edges = [[self.places[a], self.places[b]] for a, b in pairs]
            self.recording.extras |= {"words": list(case.words), "ends": self.ends, "edges": edges}

    def glimpse(self, frame: FrameType, seen: list[Any]) -> list[int]:
        held = [place for place in map(self._place, frame.f_locals.values()) if place is not None]
        for end in self.ends:
            if end in held:
                held.remove(end)  # once, for the argument
        return held

    def show(self, glimpse: list[int]) -> None:
        for place in glimpse:
            self.shades[place] = Shade.VISITED
            self.focus.flash(place)

    def finish(self, seen: list[Any]) -> None:
        if isinstance(self.answer, list):
            link_places(self.links, list(map(self._place, self.answer)))

    def _place(self, value: object) -> int | None:
        return self.places.get(value) if type(value) is str else None


def worked_example() -> Scene:
    scene = LadderScene(ladder_in("cat hat bat cot dot dog"))
    for taken, sentence in (
        ("", tr("To go from cat to dog, put cat in the queue.")),
        ("cat", tr("Take cat. Try each letter in each place: bat, hat and cot are in words.")),
        (
            "bat hat",
            tr("Take bat, then hat. We have seen all their neighbours, so nothing is added."),
        ),
        ("cot", tr("Take cot. Its neighbour dot is new, and came from cot.")),
        ("dot", tr("Take dot. Its neighbour dog is the end.")),
    ):
        scene.show([scene.places[word] for word in taken.split()])
        scene.recording.end_step(sentence)
    link_places(scene.links, [scene.places[word] for word in ("cat", "cot", "dot", "dog")])
    scene.recording.end_step(tr("Trace back from dog, and reverse: cat, cot, dot, dog."))
    return scene
