"""A Lab scene as the page draws it."""

from typing import TypedDict

from mazeladder.bridge.drawings import Drawing, drawing
from mazeladder.lab.scene import Scene
from mazeladder.timeline.tracks import RecordingData


class LabPicture(TypedDict):
    recording: RecordingData
    drawing: Drawing | None


def picture_of(scene: Scene) -> LabPicture:
    return {
        "recording": scene.recording.for_the_page(),
        "drawing": drawing(scene.maze) if scene.maze else None,
    }
