"""`make bench`: measures each row beside its baseline, for the table in docs/reference/speed.md."""

import os
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from playwright.sync_api import sync_playwright

from mazeladder.cli.server import SiteHandler, SiteServer
from mazeladder.jobs import finish
from mazeladder.paper.pdf import pages_as_pdf
from mazeladder.words.word_list import bundled_list
from mazeladder.worksheets.booklet import make_booklet
from tools.bench import algorithms, drawing, in_browser
from tools.bench.homework import write_class
from tools.chromium import launch_chromium

Row = tuple[str, str, str, bool]  # work, measured, target, whether it holds


def _words() -> tuple[str, str]:
    knuth = Path(os.environ.get("REFERENCE_DATA", "missing"), "sgb-words.txt")
    if knuth.is_file():
        return "Knuth's words", knuth.read_text()
    return "our five-letter words", " ".join(bundled_list("full").graph.by_length[5])


def _against(work: str, ours: float, theirs: float, at_most: float) -> Row:
    """`at_most` is a share of the baseline's time."""
    ratio = ours / theirs

    def said(share: float) -> str:
        return (
            f"{1 / share:,.0f}x faster"
            if share < 0.1
            else f"{1 / share:.1f}x faster"
            if at_most < 0.5
            else f"{share:.2f}x the time"
        )

    times = [f"{time:,.0f} ms" if time >= 10 else f"{time:.2f} ms" for time in (ours, theirs)]
    return work, f"{times[0]} against {times[1]}: {said(ratio)}", said(at_most), ratio <= at_most


def _python_rows(found: Any, words: str) -> list[Row]:
    kruskal, ladders, growth = found["kruskal"], found["ladders"], found["growth"]

    def worst(what: str, most: int) -> Row:
        algo = max(growth, key=lambda name: growth[name][what])
        factor = growth[algo][what]
        return (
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
        ),
        _against(
            "Kruskal 200x200 to passages; a bare loop", kruskal["passages"], kruskal["bare"], 1.5
        ),
        worst("time", 15),
        worst("memory", 12),
        _against(
            f"One ladder on {words}; a queue of ladders", ladders["ours"], ladders["queue"], 1 / 300
        ),
        _against(
            "The same; networkx's two-ended search", ladders["ours"], ladders["networkx"], 1.5
        ),
        _against(
            "Counting ladders; `all_shortest_paths`",
            ladders["count"],
            ladders["networkx_count"],
            1 / 10,
        ),
    ]


def main() -> None:
    name, words = _words()
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        in_browser.lay_out(Path(folder))
        server = SiteServer(("127.0.0.1", 0), partial(SiteHandler, directory=folder))
        Thread(target=server.serve_forever, daemon=True).start()
        where = launch_chromium(playwright), f"http://127.0.0.1:{server.server_port}"
        starts, sizes = in_browser.cold_starts(*where), in_browser.downloads(*where, Path(folder))
        first = in_browser.first_screen(*where, Path(folder))
        million, class_set = drawing.million_cells(*where), in_browser.class_set(*where)
        harder = {
            "A 20x20 maze with `tricky=3`": in_browser.tricky_maze(*where),
            "30 expert sheets with keys, as a PDF": in_browser.class_set(*where, "level=expert"),
            "The usual book of 50 pages, as a PDF": in_browser.class_set(*where, "kind=book"),
        }
        write_class(Path(folder, "class"))
        marking = in_browser.marking(*where, Path(folder, "class"))
        in_pyodide = _python_rows(in_browser.in_pyodide(*where, words), name)
    in_cpython = _python_rows(algorithms.measure(words), name)
    task = f"{million['task']:.0f} ms" if million["task"] else "under 50 ms"
    page_rows = [
        (
            "Download before the bare address's maze, gzipped",
            f"{first:.0f} KB",
            "200 KB",
            first < 200,
        ),
        _against(
            "Cold link to a 20x20 maze; stock Pyodide starting",
            starts["ours"],
            starts["stock"],
            0.5,
        ),
        (
            "Download before it, gzipped",
            f"{sizes['ours']:.2f} MB against {sizes['stock']:.2f} MB",
            "5.5 MB",
            sizes["ours"] <= 5.5,
        ),
        ("1000x1000: Python's heap", f"{million['heap']:.0f} MB", "200 MB", million["heap"] < 200),
        ("1000x1000: longest main-thread task", task, "100 ms", million["task"] <= 100),
    ]
    print(
        "| Work; baseline | In the browser | Target | Holds | In CPython |",
        "| --- " * 5 + "|",
        sep="\n",
    )
    peers = [""] * len(page_rows) + [row[1] for row in in_cpython]
    for (work, measured, target, holds), peer in zip(page_rows + in_pyodide, peers, strict=True):
        print(f"| {work} | {measured} | {target} | {'yes' if holds else '**no**'} | {peer} |")
    fields = {"seed": "bench", "keys": "1"}
    times = algorithms.best_times(
        1,
        million=lambda: algorithms.maze(1000),
        sheets=lambda: finish(
            pages_as_pdf(finish(make_booklet(fields, (), "example.org/mazes")).pages, "")
        ),
    )
    for work, in_page, key in (
        ("1000x1000, made (and in the page, drawn)", million["ours"], "million"),
        ("A class set of 30 with keys, as a PDF", class_set, "sheets"),
    ):
        print(f"| {work} | {in_page / 1000:.1f} s | | | {times[key] / 1000:.1f} s |")
    for work, in_page in harder.items():
        print(f"| {work} | {in_page / 1000:.1f} s | | | |")
    print(f"| Marking 30 homework files of five answers | {marking / 1000:.0f} s | | | |")


main()
