"""Every event that an algorithm can yield has a narrator's method, and a line to light."""

import ast

import pytest

from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.solvers import SOLVERS
from mazeladder.timeline.narrator import Narrator
from mazeladder.timeline.solvers.ladders import SEARCHES
from tests.timeline.playback import recording_of

MAZE = "#/maze?size=9&seed=a"
LINKS = {
    **{name: f"{MAZE}&algo={name}" for name in ALGORITHMS},
    "braid": "#/maze?size=9&seed=a&braid=100&mask=star",
    "woven kruskal": f"{MAZE}&weave=100",
    "woven afterwards": f"{MAZE}&weave=100&algo=prim",
    "tricky": f"{MAZE}&tricky=1&algo=prim",
    "hidden picture": "#/maze?size=20&seed=a&reveal=star",
    **{name: f"{MAZE}&watch=solve&solver={name}" for name in SOLVERS},
    **{f"{name} words": f"#/ladder?from=cat&to=dog&solver={name}" for name in SEARCHES},
}


def lines_that_yield(code):
    tree = ast.parse("\n".join(code))
    return {node.lineno - 1 for node in ast.walk(tree) if isinstance(node, ast.Yield)}


@pytest.mark.parametrize("link", LINKS.values(), ids=LINKS)
def test_every_event_is_narrated_at_the_line_that_yields_it(link, monkeypatch):
    events, follow = [], Narrator.follow

    def noting_events(narrator, steps):
        # With no method for an event, following raises an AttributeError.
        following = follow(narrator, steps)
        while True:
            try:
                next(following)
            except StopIteration as stop:
                return stop.value
            events.append(narrator.line)
            yield

    monkeypatch.setattr(Narrator, "follow", noting_events)
    code = recording_of(link)["code"]
    # So no event comes from a function that is not shown, and this link reaches every event.
    assert set(events) == lines_that_yield(code)
