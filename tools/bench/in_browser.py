"""The rows about whole jobs in the page, and Python alone in the browser."""

import json
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser

from tools.bench.pages import READY, START_STOCK, new_page, time_link


def tricky_maze(browser: Browser, origin: str) -> float:
    """The median milliseconds from a link to a drawn 20x20 maze, once Python has started."""
    with new_page(browser) as page:
        page.goto(f"{origin}/site/#/maze?seed=bench")
        page.wait_for_selector(READY)
        return median(time_link(page, f"#/maze?tricky=3&seed={seed}") for seed in range(9))


def class_set(browser: Browser, origin: str, fields: str = "") -> float:
    """Milliseconds from opening the Print tab to having the PDF, with keys and QR codes."""
    with new_page(browser) as page:
        address = json.dumps({"address": "https://example.org/mazes/"})
        page.add_init_script(f"localStorage['mazeladder-setting-v1-public-address'] = '{address}'")
        page.goto(f"{origin}/site/#/maze?seed=bench")
        page.wait_for_selector(READY)
        began: float = page.evaluate("performance.now()")
        time_link(page, f"#/print?seed=bench&{fields}")
        with page.expect_download():
            page.get_by_role("button", name="Download PDF").click()
        return float(page.evaluate("performance.now()")) - began


def marking(browser: Browser, origin: str, folder: Path) -> float:
    """Milliseconds from choosing a class's files to having every mark."""
    with new_page(browser) as page:
        page.goto(f"{origin}/site/#/lab?mode=mark")
        page.wait_for_selector(READY)
        began: float = page.evaluate("performance.now()")
        page.locator("input[webkitdirectory]").set_input_files(folder)
        page.get_by_role("table").wait_for()
        page.get_by_role("button", name="Download CSV", disabled=False).wait_for()
        return float(page.evaluate("performance.now()")) - began


def in_pyodide(browser: Browser, origin: str, words: str) -> Any:
    with new_page(browser) as page:
        page.goto(origin)
        page.evaluate(START_STOCK)
        ask = """words => new Promise((done) => {
            worker.onmessage = ({ data }) => done(data);
            worker.postMessage(words);
        })"""
        return json.loads(page.evaluate(ask, words))
