"""Plays a recording in the plainest way."""

from mazeladder.bridge import ladder, maze
from mazeladder.jobs import finish


def recording_of(link):
    tab = ladder if "ladder" in link else maze
    return finish(tab.show(link, {"mode": "watch"}))["recording"]


def states(recording):
    """The tracks at each step. Checks that every change can be undone."""
    tracks = {name: list(values) for name, values in recording["tracks"].items()}
    rows, at = list(tracks.values()), 0
    for end in recording["stepEnds"]:
        for start in range(at, end, 4):
            track, index, old, new = recording["changes"][start : start + 4]
            assert rows[track][index] == old
            rows[track][index] = new
        at = end
        yield tracks


def last_state(recording):
    *_, tracks = states(recording)
    return tracks


def counters(recording, tracks):
    return dict(zip(recording["counters"], tracks["counter"], strict=True))
