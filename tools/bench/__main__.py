"""`make bench`: measures each row beside its baseline, for the table in docs/reference/speed.md.

Name some parts to measure only those, as in `python -m tools.bench starting`.
"""

import os
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Playwright, sync_playwright

from mazeladder.cli.server import SiteHandler, SiteServer
from mazeladder.jobs import finish
from mazeladder.paper.pdf import pages_as_pdf
from mazeladder.words.word_list import bundled_list
from mazeladder.worksheets.booklet import make_booklet
from tools.bench import algorithms, drawing, in_browser, starting
from tools.bench.homework import write_class
from tools.bench.pages import lay_out
from tools.chromium import launch_chromium, open_profile


class Row(NamedTuple):
    work: str
    measured: str
    target: str = ""
    holds: bool = True
    in_cpython: str = ""

    def __str__(self) -> str:
        holds = self.target and ("yes" if self.holds else "**no**")
        return f"| {self.work} | {self.measured} | {self.target} | {holds} | {self.in_cpython} |"


class Bench(NamedTuple):
    playwright: Playwright
    browser: Browser
    origin: str
    folder: Path  # that is served there


def _words() -> tuple[str, str]:
    knuth = Path(os.environ.get("REFERENCE_DATA", "missing"), "sgb-words.txt")
    if knuth.is_file():
        return "Knuth's words", knuth.read_text()
    return "our five-letter words", " ".join(bundled_list("full").graph.by_length[5])


def _against(work: str, ours: float, theirs: float, at_most: float, as_speed: bool = False) -> Row:
    """`at_most` is a share of the baseline's time."""
    ratio = ours / theirs

    def said(share: float) -> str:
        if not as_speed:
            return f"{share:.2f}x the time"
        return f"{1 / share:,.0f}x faster" if share < 0.1 else f"{1 / share:.1f}x faster"

    times = [f"{time:,.0f} ms" if time >= 10 else f"{time:.2f} ms" for time in (ours, theirs)]
    measured = f"{times[0]} against {times[1]}: {said(ratio)}"
    return Row(work, measured, said(at_most), ratio <= at_most)


def _python_rows(found: Any, words: str) -> list[Row]:
    kruskal, ladders, growth = found["kruskal"], found["ladders"], found["growth"]

    def worst(what: str, most: int) -> Row:
        algo = max(growth, key=lambda name: growth[name][what])
        factor = growth[algo][what]
        return Row(
            f"Ten times the cells: {what}, worst generator",
            f"{factor:.1f}x ({algo})",
            f"{most}x",
            factor <= most,
        )

    return [
        _against(
            "Kruskal 200x200 to wall list; networkx",
            kruskal["wall_list"],
            kruskal["networkx"],
            1 / 5,
            as_speed=True,
        ),
        _against(
            "Kruskal 200x200 to passages; a bare loop", kruskal["passages"], kruskal["bare"], 1.5
        ),
        worst("time", 15),
        worst("memory", 12),
        _against(
            f"One ladder on {words}; a queue of ladders",
            ladders["ours"],
            ladders["queue"],
            1 / 300,
            as_speed=True,
        ),
        _against(
            "The same; networkx's two-ended search", ladders["ours"], ladders["networkx"], 1.5
        ),
        _against(
            "Counting ladders; `all_shortest_paths`",
            ladders["count"],
            ladders["networkx_count"],
            1 / 10,
            as_speed=True,
        ),
    ]


def _seconds(milliseconds: float) -> str:
    return f"{milliseconds / 1000:.1f} s"


def _starting(bench: Bench) -> Iterator[Row]:
    playwright, browser, origin, folder = bench
    first = starting.first_screen(browser, origin, folder)
    work = "Download before the bare address's maze, gzipped"
    yield Row(work, f"{first:.0f} KB", "200 KB", first < 200)
    ours, stock = starting.downloads(browser, origin, folder)
    work = "Download before any other maze, gzipped; stock Pyodide"
    yield Row(work, f"{ours:.2f} MB against {stock:.2f} MB", "5.3 MB", ours <= 5.3)
    with TemporaryDirectory() as kept, open_profile(playwright, Path(kept)) as profile:
        times = starting.visits(browser, profile, origin)
    for work, kind, at_most in (
        ("First visit, link to a 20x20 maze; stock Pyodide starting", "first", 0.45),
        ("Later visit, a new link; the same", "new", 0.25),
        ("Later visit, a recent link, to the picture; the same", "recent", 0.1),
        ("Later visit, the bare address, to the picture; the same", "bare", 0.1),
    ):
        yield _against(work, times[kind], times["stock"], at_most)


def _drawing(bench: Bench) -> Iterator[Row]:
    for work, fields, pace in (
        ("Watching a 100x100 maze being made; an idle page", "", drawing.USUAL_PACE),
        ("Watching it being solved; the same", "watch=solve", drawing.USUAL_PACE),
        ("Watching it being made in 2 s; the same", "", drawing.FASTEST_PACE),
    ):
        ours, idle = drawing.timeline_frames(bench.browser, bench.origin, fields, pace)
        measured = f"{ours:.0f} frames a second against {idle:.0f}: {ours / idle:.2f}x"
        yield Row(work, measured, "0.85x", ours >= 0.85 * idle)
    million = drawing.million_cells(bench.browser, bench.origin)
    work = "1000x1000, made and drawn; a bare Kruskal loop"
    yield _against(work, million["ours"], million["bare"], 1.1)
    heap, task = million["heap"], million["task"]
    yield Row("1000x1000: Python's heap", f"{heap:.0f} MB", "200 MB", heap < 200)
    measured = f"{task:.0f} ms" if task else "under 50 ms"
    yield Row("1000x1000: longest main-thread task", measured, "100 ms", task <= 100)


def _algorithms(bench: Bench) -> Iterator[Row]:
    name, words = _words()
    in_pyodide = _python_rows(in_browser.in_pyodide(bench.browser, bench.origin, words), name)
    for row, peer in zip(in_pyodide, _python_rows(algorithms.measure(words), name), strict=True):
        yield row._replace(in_cpython=peer.measured)


def _printing(bench: Bench) -> Iterator[Row]:
    def sheets() -> bytes:
        booklet = finish(make_booklet({"seed": "bench", "keys": "1"}, (), "example.org/mazes"))
        return finish(pages_as_pdf(booklet.pages, ""))

    where = bench.browser, bench.origin
    yield Row(
        "A class set of 30 with keys, as a PDF",
        _seconds(in_browser.class_set(*where)),
        in_cpython=_seconds(algorithms.best_times(1, sheets=sheets)["sheets"]),
    )
    yield Row("A 20x20 maze with `tricky=3`", _seconds(in_browser.tricky_maze(*where)))
    for work, fields in (
        ("30 expert sheets with keys, as a PDF", "level=expert"),
        ("The usual book of 50 pages, as a PDF", "kind=book"),
    ):
        yield Row(work, _seconds(in_browser.class_set(*where, fields)))


def _marking(bench: Bench) -> Iterator[Row]:
    write_class(bench.folder / "class")
    time = in_browser.marking(bench.browser, bench.origin, bench.folder / "class")
    yield Row("Marking 30 homework files of five answers", f"{time / 1000:.0f} s")


PARTS = {
    "starting": _starting,
    "drawing": _drawing,
    "algorithms": _algorithms,
    "printing": _printing,
    "marking": _marking,
}


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        lay_out(Path(folder))
        server = SiteServer(("127.0.0.1", 0), partial(SiteHandler, directory=folder))
        Thread(target=server.serve_forever, daemon=True).start()
        origin = f"http://127.0.0.1:{server.server_port}"
        bench = Bench(playwright, launch_chromium(playwright), origin, Path(folder))
        print("| Work; baseline | In the browser | Target | Holds | In CPython |")
        print("| --- " * 5 + "|")
        for part in sys.argv[1:] or PARTS:
            for row in PARTS[part](bench):
                print(row, flush=True)


main()
