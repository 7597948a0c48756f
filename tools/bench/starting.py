"""The rows about opening the site: first visits, later ones, and what they download."""

import gzip
import re
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, BrowserContext, Page

from tools.bench.pages import NEXT_READY, READY, START_STOCK, new_page

_STOCK_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
_OF_PYTHON = re.compile(r"/assets/(worker|python)-")
_NOTE_READY = f"window.readyAt = {NEXT_READY};"
# Only a finished picture is copied to the page with a size. See js/draw/backdrop.js.
_NOTE_PICTURE = """window.pictureAt = new Promise((resolve) => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (...given) {
        drawImage.apply(this, given);
        if (given.length === 5 && this.canvas.matches(".maze-frame canvas"))
            resolve(performance.now());
    };
});"""


def visits(browser: Browser, profile: BrowserContext, origin: str) -> dict[str, float]:
    """Milliseconds, each the median of nine that take turns. `profile` is kept on a disk."""
    site = f"{origin}/site/"
    with profile.new_page() as page:
        page.goto(f"{site}#/maze?seed=bench")
        page.get_by_text("Works offline").wait_for()
    times = defaultdict(list)
    for turn in range(9):
        with new_page(browser) as page:
            page.goto(origin)
            times["stock"].append(page.evaluate(START_STOCK))
        link = f"{site}#/maze?seed={turn}"
        times["first"].append(_visit(new_page(browser), link, "readyAt"))
        times["new"].append(_visit(profile.new_page(), link, "readyAt"))
        times["recent"].append(_visit(profile.new_page(), link, "pictureAt"))
        times["bare"].append(_visit(profile.new_page(), site, "pictureAt"))
    return {kind: median(found) for kind, found in times.items()}


def _visit(page: Page, address: str, moment: str) -> float:
    with page:
        page.add_init_script(_NOTE_READY + _NOTE_PICTURE)
        page.goto(address, wait_until="commit")
        time: float = page.evaluate(moment)
        page.wait_for_selector(READY)
    return time


def downloads(browser: Browser, origin: str, folder: Path) -> tuple[float, float]:
    """Megabytes, gzipped, that are asked for until Python has started: ours, and stock."""
    urls: set[str] = set()
    with new_page(browser) as page:
        page.on("request", lambda request: urls.add(request.url))
        page.goto(f"{origin}/site/index.html")
        page.wait_for_selector(READY)
    ours = {folder / url[len(origin) + 1 :] for url in urls if url.startswith(origin)}
    stock = {folder / "pyodide" / name for name in _STOCK_FILES}
    return _gzipped(ours) / 1e6, _gzipped(stock) / 1e6


def first_screen(browser: Browser, origin: str, folder: Path) -> float:
    """Kilobytes, gzipped, that draw the bare address's maze with none of Python."""
    urls: set[str] = set()
    with new_page(browser) as page:
        page.route(_OF_PYTHON, lambda route: route.abort())
        page.on("response", lambda response: urls.add(response.url))
        page.goto(f"{origin}/site/index.html", wait_until="domcontentloaded")
        page.locator(".maze-frame canvas").wait_for()
    return _gzipped({folder / url[len(origin) + 1 :] for url in urls}) / 1e3


def _gzipped(files: set[Path]) -> int:
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files)
