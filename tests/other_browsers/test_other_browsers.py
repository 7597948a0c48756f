"""Run by `make test-browsers`."""

import json
from itertools import pairwise

import pytest

from mazeladder import make_maze
from tests.browser.server import SITE, Server
from tests.golden import GOLDEN

WAIT = """new Promise((resolve) => {
    const look = () => {
        const isSettled = /ready|error/.test(root.dataset.state);
        if (isSettled && document.getElementById("app").textContent.includes(%s)) resolve(true);
    };
    const root = document.documentElement;
    const anything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(look).observe(root, anything);
    setTimeout(() => resolve(document.body.innerText), 25000);
    look();
})"""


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


def test_golden_links(browser, server):
    browser.load(server.url)
    for link, code in GOLDEN.items():
        go(browser, link)
        shows(browser, code)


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


def test_reloading_offline(browser, server):
    browser.load(server.url + "#/maze?seed=0")
    shows(browser, "Works offline")
    server.stop()
    browser.load(server.url + "#/maze?seed=0")
    shows(browser, GOLDEN["#/maze?seed=0"])
    tour(browser)


def test_the_single_file(browser):
    browser.load((SITE / "mazes-and-ladders.html").as_uri() + "#/maze?seed=0")
    shows(browser, GOLDEN["#/maze?seed=0"])
    tour(browser)
