"""A Lab scene as the page draws it."""

from typing import TypedDict

from mazeladder.bridge.drawings import Drawing, End, drawing
from mazeladder.lab.exercises.walls.scene import WallsScene
from mazeladder.lab.scene import Scene
from mazeladder.timeline.tracks import RecordingData


class LabPicture(TypedDict):
    recording: RecordingData
    drawing: Drawing | None


def picture_of(scene: Scene) -> LabPicture:
    drawn = drawing(scene.maze) if scene.maze else None
    if drawn and isinstance(scene, WallsScene):  # A bare grid has no way in or out.
        drawn["start"] = drawn["end"] = End(cell=-1, door=None)
    return {"recording": scene.recording.for_the_page(), "drawing": drawn}
