"""The pages that the benchmarks open."""

import shutil
import zipfile
from importlib import import_module
from pathlib import Path

from playwright.sync_api import Browser, Page

READY = "html[data-state=ready]"
NEXT_READY = """new Promise((resolve, reject) => new MutationObserver(() => {
    const { state } = document.documentElement.dataset;
    if (state === "ready") resolve(performance.now());
    if (state === "error") reject(new Error("The page shows an error."));
}).observe(document, { subtree: true, attributeFilter: ["data-state"] }))"""
START_STOCK = """() => new Promise((resolve) => {
    window.worker = new Worker("/stock-worker.js", { type: "module" });
    const began = performance.now();
    worker.onmessage = () => resolve(performance.now() - began);
})"""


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


def new_page(browser: Browser) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768}, service_workers="block")
    page.set_default_timeout(600_000)
    return page


def time_link(page: Page, link: str) -> float:
    """Timed in the page, since Playwright looks for a selector only every half second."""
    script = f"""async (link) => {{
        const began = performance.now();
        location.hash = link;
        return await {NEXT_READY} - began;
    }}"""
    return float(page.evaluate(script, link))
