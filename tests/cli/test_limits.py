"""Each limit refuses in one line that names it, and in little memory."""

import tracemalloc

import pytest

from mazeladder.maze.bitmap import Bitmap


def open_squares(side):
    return Bitmap(side, side, b"\1" * side**2).pack()


MANY_SIZES = ",".join(f"1_{columns}x60" for columns in range(2, 502))
TOO_MUCH = {
    "side": ("#/maze?size=2001x2", "2,000"),
    "squares": ("#/maze?size=1001x1000", "1,000,000"),
    "hexagons": ("#/maze?shape=hex&size=501x500", "250,000"),
    "triangles": ("#/maze?shape=triangle&size=501x500", "250,000"),
    "rings": ("#/maze?shape=circle&size=2000", "250,000"),
    "slow algorithm": ("#/maze?algo=aldous-broder&size=201", "40,000"),
    "seed": (f"#/print?seed={'a' * 201}", "200"),
    "link": (f"#/ladder?from={'a' * 16_000}", "16,000"),
    "mask": ("#/maze?mask=99999x99999.eNo", "1,000,000"),
    "drawn": (f"#/maze?drawn=0.1.{open_squares(1002)}", "1,000,000"),
    "drawn, far past": ("#/maze?drawn=0.1.99999x99999.eNo", "1,000,000"),
    "drawn, on paper": (f"#/print?drawn=0.1.{open_squares(1000)}", "40,000"),
    "count": ("#/print?count=501", "500"),
    "puzzles": ("#/print?puzzles=" + "1," * 501, "500"),
    "ladders": ("#/print?kind=ladders&puzzles=" + "cat_dog," * 501, "500"),
    "a huge puzzle": ("#/print?puzzles=1_1000x1000", "40,000"),
    "a mask for each": (f"#/print?mask={open_squares(1000)}&puzzles={MANY_SIZES}", "500,000"),
}


@pytest.mark.parametrize(("link", "limit"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_a_link_that_asks_for_too_much(command, tmp_path, link, limit):
    tab = link[2:].partition("?")[0]
    out = tmp_path / ("out.pdf" if tab == "print" else "out.json")
    tracemalloc.start()
    try:
        status, _, errors = command(tab, link, "--out", out)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (status, errors.count("\n"), out.exists()) == (2, 1, False)
    assert limit in errors
    assert peak < 10_000_000


@pytest.mark.parametrize("name", ["maze", "solve", "words"])
def test_a_file_that_is_too_large(command, tmp_path, name):
    with (tmp_path / "large.txt").open("wb") as file:
        file.truncate(20_000_001)
    status, _, errors = command(name, tmp_path / "large.txt")
    assert (status, "20 MB" in errors) == (2, True)


@pytest.mark.parametrize(
    ("count", "name", "limit"), [(501, "m.pdf", "500"), (10**9, "m.json", "1,000,000")]
)
def test_a_batch_that_is_too_large(command, tmp_path, count, name, limit):
    status, _, errors = command("maze", "--count", count, "--out", tmp_path / name)
    assert (status, limit in errors) == (2, True)
