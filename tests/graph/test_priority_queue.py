from hypothesis import given
from hypothesis import strategies as st

from mazeladder.graph.priority_queue import PriorityQueue


@given(st.lists(st.none() | st.tuples(st.sampled_from("abcde"), st.integers(0, 3))))
def test_the_lowest_latest_score_goes_first_and_the_newest_wins_a_tie(actions):
    queue, waiting = PriorityQueue(), {}
    for time, action in enumerate(actions):
        if action:
            queue.put(*action)
            waiting[action[0]] = action[1], -time
        elif waiting:
            first = min(waiting, key=waiting.get)
            del waiting[first]
            assert queue.take() == first
        assert len(queue) == len(waiting)
