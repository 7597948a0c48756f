import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeladder import InputError, make_maze
from mazeladder.links.seeds import new_seed, normalise_seed
from tests.seed_digest import survey


@pytest.mark.parametrize(
    ("typed", "seed"),
    [
        ("Apple ", "apple"),
        ("  two\u00a0 \twords", "two words"),
        ("Year 5’s “maze”", 'year 5\'s "maze"'),
        ("CAFE\u0301", "café"),
        ("ＡＢＣ１", "abc1"),
        ("STRAẞE", "strasse"),
        ("İzmir ırmak", "izmir irmak"),
        ("❤\ufe0f", "❤"),
        ("\U0001fae8", "\U0001fae8"),  # an emoji newer than Python 3.11
    ],
)
def test_ways_to_type_a_seed_are_one_seed(typed, seed):
    assert normalise_seed(typed) == seed


def test_numbers_are_text():
    assert len({make_maze(seed=seed)["code"] for seed in (0, 7, -7, "07")}) == 4
    assert "seed=0&" in make_maze(seed=0)["link"]


@given(st.text(st.characters(categories=("L", "M", "Zs", "Sk"), max_codepoint=0x2200), max_size=9))
def test_normalising_twice_changes_nothing(text):
    try:
        seed = normalise_seed(text)
    except InputError:
        return
    assert normalise_seed(seed) == seed


@pytest.mark.pyodide
def test_every_code_point_settles_and_agrees_with_pyodide():
    script = ["node", "tests/run_in_pyodide.js", "tests/seed_digest.py"]
    with subprocess.Popen(script, stdout=subprocess.PIPE, text=True) as pyodide:
        here = survey()
        assert pyodide.stdout.read().strip() == here
    # 2,048 halves of characters, 55 controls that are not spaces, and 167 newer than Unicode 14.
    assert here.endswith("refused=2270 unsettled=[]")


def test_a_picked_seed_is_short_and_already_normal():
    for seed in (new_seed() for _ in range(200)):
        assert normalise_seed(seed) == seed
        assert len(seed) <= 16
