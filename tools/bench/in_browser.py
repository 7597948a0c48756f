"""The rows that are measured in Chromium."""

import gzip
import json
import re
import shutil
import zipfile
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page

READY = "html[data-state=ready]"
_STOCK_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
_OF_PYTHON = re.compile(r"/assets/(worker|python)-")
_START_STOCK = """() => new Promise((resolve) => {
    window.worker = new Worker("/stock-worker.js", { type: "module" });
    const began = performance.now();
    worker.onmessage = () => resolve(performance.now() - began);
})"""
_NOTE_READY = """new MutationObserver(() => {
    if (document.documentElement.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""


def lay_out(folder: Path) -> None:
    """The site, beside stock Pyodide and the sources that it is to time."""
    shutil.copytree("site", folder / "site")
    shutil.copytree("node_modules/pyodide", folder / "pyodide")
    shutil.copy("tools/bench/stock-worker.js", folder)
    with zipfile.ZipFile(folder / "sources.zip", "w") as sources:
        sources.write("tools/bench/algorithms.py", "algorithms.py")
        for name in ("mazeladder", "networkx", "grapheme"):
            root = Path(import_module(name).__path__[0])
            for path in root.rglob("*"):
                if path.suffix in (".py", ".json") and "tests" not in path.parts:
                    sources.write(path, path.relative_to(root.parent))


def _new_page(browser: Browser) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768}, service_workers="block")
    page.set_default_timeout(600_000)
    return page


def cold_starts(browser: Browser, origin: str) -> dict[str, float]:
    """The median of nine, each in a new profile."""
    ours, stock = [], []
    for _ in range(9):
        with _new_page(browser) as page:
            page.add_init_script(_NOTE_READY)
            page.goto(f"{origin}/site/#/maze?seed=bench")
            page.wait_for_selector(READY)
            ours.append(page.evaluate("readyAt"))
        with _new_page(browser) as page:
            page.goto(origin)
            stock.append(page.evaluate(_START_STOCK))
    return {"ours": median(ours), "stock": median(stock)}


def downloads(browser: Browser, origin: str, folder: Path) -> dict[str, float]:
    """Megabytes, gzipped, of all that is asked for until Python has started."""
    urls: set[str] = set()
    with _new_page(browser) as page:
        page.on("request", lambda request: urls.add(request.url))
        page.goto(f"{origin}/site/index.html")
        page.wait_for_selector(READY)
    ours = {folder / url[len(origin) + 1 :] for url in urls if url.startswith(origin)}
    paths = {"ours": ours, "stock": {folder / "pyodide" / name for name in _STOCK_FILES}}
    return {name: _gzipped(files) / 1e6 for name, files in paths.items()}


def first_screen(browser: Browser, origin: str, folder: Path) -> float:
    """Kilobytes, gzipped, that draw the bare address's maze with none of Python."""
    urls: set[str] = set()
    with _new_page(browser) as page:
        page.route(_OF_PYTHON, lambda route: route.abort())
        page.on("response", lambda response: urls.add(response.url))
        page.goto(f"{origin}/site/index.html", wait_until="domcontentloaded")
        page.locator(".maze-frame canvas").wait_for()
    return _gzipped({folder / url[len(origin) + 1 :] for url in urls}) / 1e3


def _gzipped(files: set[Path]) -> int:
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files)


def tricky_maze(browser: Browser, origin: str) -> float:
    """The median milliseconds from a link to a drawn 20x20 maze, once Python has started."""
    with _new_page(browser) as page:
        page.goto(f"{origin}/site/#/maze?seed=bench")
        page.wait_for_selector(READY)
        return median(_time_link(page, f"#/maze?tricky=3&seed={seed}") for seed in range(9))


def class_set(browser: Browser, origin: str, fields: str = "") -> float:
    """Milliseconds from opening the Print tab to having the PDF, with keys and QR codes."""
    with _new_page(browser) as page:
        address = json.dumps({"address": "https://example.org/mazes/"})
        page.add_init_script(f"localStorage['mazeladder-setting-v1-public-address'] = '{address}'")
        page.goto(f"{origin}/site/#/maze?seed=bench")
        page.wait_for_selector(READY)
        began: float = page.evaluate("performance.now()")
        _time_link(page, f"#/print?seed=bench&{fields}")
        with page.expect_download():
            page.get_by_role("button", name="Download PDF").click()
        return float(page.evaluate("performance.now()")) - began


def marking(browser: Browser, origin: str, folder: Path) -> float:
    """Milliseconds from choosing a class's files to having every mark."""
    with _new_page(browser) as page:
        page.goto(f"{origin}/site/#/lab?mode=mark")
        page.wait_for_selector(READY)
        began: float = page.evaluate("performance.now()")
        page.locator("input[webkitdirectory]").set_input_files(folder)
        page.get_by_role("table").wait_for()
        page.get_by_role("button", name="Download CSV", disabled=False).wait_for()
        return float(page.evaluate("performance.now()")) - began


def in_pyodide(browser: Browser, origin: str, words: str) -> Any:
    with _new_page(browser) as page:
        page.goto(origin)
        page.evaluate(_START_STOCK)
        ask = """words => new Promise((done) => {
            worker.onmessage = ({ data }) => done(data);
            worker.postMessage(words);
        })"""
        return json.loads(page.evaluate(ask, words))


def _time_link(page: Page, link: str) -> float:
    began: float = page.evaluate("link => { location.hash = link; return performance.now() }", link)
    page.wait_for_selector(READY)
    return float(page.evaluate("performance.now()")) - began
