"""What the debugger is given at each line."""

import pytest

from mazeladder.bridge import lab_sandbox
from mazeladder.errors import InputError
from mazeladder.lab.exercises import EXERCISES
from tests.lab.asking import WRITTEN


def stacks(played):
    """At each step, the open calls from the innermost: each a title and its variables by name."""
    moments = played["moments"]
    for step in moments["steps"]:
        stack, place = [], step["frame"]
        while place >= 0:
            frame = moments["frames"][place]
            variables = (moments["variables"][at] for at in frame["variables"])
            stack.append((frame["title"], {each["name"]: each for each in variables}))
            place = frame["caller"]
        yield stack


def test_a_whole_list_is_in_view_inside_a_call():
    played = lab_sandbox.run("maze", EXERCISES["maze"].working, None, {"rows": "4", "cols": "5"})
    inner, outer = next(stack for stack in stacks(played) if stack and stack[0][0] == "find(19)")
    assert inner[1]["parent"]["items"][19] == ("19", "19")
    assert outer[0] == "build_maze(4, 5, walls)"


def test_the_changed_item_is_marked():
    typed = {"n": "20", "calls": "union(3, 19)"}
    played = lab_sandbox.run("union-find", EXERCISES["union-find"].working, None, typed)
    tables = [each for each in played["moments"]["variables"] if each["name"] == "self.parent"]
    assert [table["changed"] for table in tables] == [[], [19]]
    assert tables[1]["items"][19] == ("19", "3")


def test_a_queues_contents_are_shown():
    played = lab_sandbox.run("solve", WRITTEN["solve/right/thread_queue_and_nodes"])
    queues = [each for each in played["moments"]["variables"] if each["text"] == "Queue"]
    assert max(len(queue["items"]) for queue in queues) > 1


@pytest.mark.parametrize(
    ("exercise", "typed", "field"),
    [
        ("walls", {"rows": "301"}, "rows"),
        ("maze", {"rows": "61", "cols": "60"}, "cols"),
        ("union-find", {"n": "3", "calls": "union(0, 3)"}, "calls"),
        ("union-find", {"calls": "join(0, 1)"}, "calls"),
        ("solve", {"walls": "0-5"}, "walls"),
        ("solve", {"start": "2", "end": "2"}, "end"),
        ("ladder", {"start": "cat", "end": "dogs"}, "end"),
        ("ladder", {"start": "cat", "end": "dog", "words": "c0t"}, "words"),
    ],
)
def test_a_bad_input_names_its_box(exercise, typed, field):
    with pytest.raises(InputError) as refusal:
        lab_sandbox.run(exercise, EXERCISES[exercise].working, None, typed)
    assert refusal.value.field == field
