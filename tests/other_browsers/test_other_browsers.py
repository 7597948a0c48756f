"""Run by `make test-browsers`."""

import json
from base64 import b64decode
from itertools import pairwise
from pathlib import Path

import pypdfium2
import pytest

from mazeladder import make_maze
from tests.browser.server import SITE, Server
from tests.browser.test_lab_sandbox import CACHED
from tests.golden import GOLDEN
from tests.ink import needs_fonts

WAIT = """new Promise((resolve) => {
    const look = () => {
        const isSettled = /ready|error/.test(root.dataset.state);
        if (isSettled && document.getElementById("app").textContent.includes(%s)) resolve(true);
    };
    const root = document.documentElement;
    const anything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(look).observe(root, anything);
    setTimeout(() => resolve(document.body.innerText), 100000);
    look();
})"""

TYPE = """(() => {
    const host = [...document.querySelectorAll("div")].find((div) => div.shadowRoot);
    const { view } = host.shadowRoot.querySelector(".cm-content").cmTile.root;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: %s } });
})()"""
# The next link that is clicked gives its file, in place of saving it.
CATCH_DOWNLOAD = """void (window.caught = new Promise((resolve) => {
    const { createObjectURL } = URL;
    let file;
    URL.createObjectURL = (blob) => createObjectURL(file = blob);
    HTMLAnchorElement.prototype.click = () => {
        const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result) });
        reader.readAsDataURL(file);
    };
}))"""
SPY = (Path(__file__).parents[1] / "browser/trampoline_spy.js").read_text(encoding="utf-8")
CHROME = "Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Safari/537.36"

# Calls that pass through C fill the browser's stack, and each goes by the trampoline.
WITHIN = """import functools
cached = functools.cache(lambda n: n and 1 + cached(n - 1))
def summed(n): return n and sum(1 + summed(m) for m in [n - 1])
def keyed(n): return n and max([n - 1], key=keyed) + 1
def list_walls(rows, cols):
    raise ValueError(f"Reached {cached(290) + summed(140) + keyed(290)}")"""
RECURSIONS = {
    WITHIN: "Reached 720",
    "def plain(n): return plain(n + 1)\nplain(0)": "300 deep at line 1",
    CACHED: "300 deep at line 2",
    "\n\ndef keyed(n): return sorted([n], key=keyed)\nkeyed(0)": "300 deep at line 3",
}


@pytest.fixture
def server():
    server = Server()
    yield server
    server.stop()


def shows(browser, text):
    assert browser.evaluate(WAIT % json.dumps(text)) is True


def go(browser, link):
    browser.evaluate(f"location.hash = {json.dumps(link)}")


def click(browser, name):
    buttons = "[...document.querySelectorAll('button')]"
    browser.evaluate(f"{buttons}.find((b) => b.textContent === {json.dumps(name)}).click()")


def tour(browser):
    """Something from each tab."""
    go(browser, "#/ladder?from=cold&to=warm")
    shows(browser, "4 steps")
    go(browser, "#/maze?size=4&seed=a&mode=watch&step=end")
    shows(browser, "15 walls fell")
    go(browser, "#/print?count=2&seed=a")
    shows(browser, "4 pages")
    go(browser, "#/lab?exercise=walls&bug=1")
    shows(browser, "every inner wall")
    click(browser, "Check")
    shows(browser, "ends one row")
    go(browser, "#/trail")
    shows(browser, "Stars: 0 of 108")
    click(browser, "Next maze")
    shows(browser, "1 of 36")
    go(browser, "#/help?page=lesson-search")
    shows(browser, "45 minutes")


def spy_on_trampolines(browser, url, user_agent=None):
    """Help starts no Python, so the spy is there first."""
    browser.load(url + "#/help")
    shows(browser, "Contents")
    browser.evaluate(f"(() => {{ window.workersClaimToBe = {json.dumps(user_agent)}; {SPY} }})()")


def assert_trampolines(browser, at_least):
    used = browser.evaluate("window.trampolines")
    assert len(used) >= at_least
    assert set(used) == {browser.trampoline}


def test_golden_links(browser, server):
    spy_on_trampolines(browser, server.url)
    for link, code in GOLDEN.items():
        go(browser, link)
        shows(browser, code)
    assert_trampolines(browser, at_least=1)


def test_recursion_in_the_lab(browser, server):
    spy_on_trampolines(browser, server.url)
    go(browser, "#/lab?exercise=walls")
    shows(browser, "every inner wall")
    for code, verdict in RECURSIONS.items():
        browser.evaluate(TYPE % json.dumps(code))
        click(browser, "Run")
        shows(browser, verdict)
    assert_trampolines(browser, at_least=2)


def test_playing(browser, server):
    link = "#/maze?size=5&seed=a&mode=play"
    browser.load(server.url + link)
    shows(browser, "Row 1, column 1")
    keys = {1: "ArrowRight", -1: "ArrowLeft", 5: "ArrowDown", -5: "ArrowUp"}
    for a, b in pairwise(make_maze(link)["solution"]):
        browser.press(keys[b - a])
    shows(browser, "Nobody could do it in fewer")
    go(browser, "#/ladder?from=cat&to=cot&mode=play")
    shows(browser, "Par 1")
    for key in (*"cot", "Enter"):
        browser.press(key)
    shows(browser, "right on par")


@needs_fonts
def test_a_pdf_in_chinese_with_arabic_and_hindi(browser, server):
    title = "محمد श्रीकृष्ण"
    browser.load(f"{server.url}#/print?count=1&size=4&page-lang=zh&title={title}")
    shows(browser, "2 页")
    browser.evaluate(CATCH_DOWNLOAD)
    click(browser, "下载 PDF")
    sheet = pypdfium2.PdfDocument(b64decode(browser.evaluate("caught").partition(",")[2]))[0]
    words = sheet.get_textpage()
    assert all(word in words.get_text_range() for word in (*title.split(), "迷宫 1"))
    left, bottom, right, top = words.get_charbox(words.get_text_range().index("姓"))
    assert (right - left, top - bottom) == pytest.approx((10.5, 10.5), abs=2)  # in points


def test_reloading_offline(browser, server):
    browser.load(server.url + "#/maze?seed=0")
    shows(browser, "Works offline")
    server.stop()
    browser.load(server.url + "#/maze?seed=0")
    shows(browser, GOLDEN["#/maze?seed=0"])
    tour(browser)


def test_the_single_file(browser):
    # The engine is what counts, whatever the browser calls itself.
    spy_on_trampolines(browser, (SITE / "mazes-and-ladders.html").as_uri(), CHROME)
    go(browser, "#/maze?seed=0")
    shows(browser, GOLDEN["#/maze?seed=0"])
    tour(browser)
    assert_trampolines(browser, at_least=2)
