"""A school's web filter, between the page and its files."""

import socket
import struct
from functools import partial

import pytest
from playwright.sync_api import expect

from mazeladder import make_maze
from tests.browser.app import SETTLED
from tests.browser.server import SITE
from tests.browser.test_maze_files import choose_file

FILTER = "A web filter, such as a school’s, may be the cause."
LINK = "?class=7b#/maze?shape=square&size=5x5&algo=kruskal&seed=shared&v=1"


def forbid(reply):
    reply.send_error(403)


def reset(reply):
    reply.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    reply.connection.close()


def send_block_page(reply):
    """The browser is even told to keep it."""
    page = b"<h1>Blocked by your school</h1>"
    reply.send_response(200)
    reply.send_header("Content-Type", "text/html")
    reply.send_header("Content-Length", str(len(page)))
    reply.send_header("Cache-Control", "max-age=3600")
    reply.end_headers()
    reply.wfile.write(page)


REFUSALS = (forbid, reset, send_block_page)


def test_no_file_is_a_zip_by_name_or_by_its_first_bytes():
    files = [path for path in SITE.rglob("*") if path.is_file()]
    harmless = ".html .js .css .json .txt .svg .png .ttf .mo .webmanifest .wasm .data"
    assert {path.suffix for path in files} <= set(harmless.split())
    assert [path for path in files if "zip" in path.name or path.read_bytes()[:2] == b"PK"] == []


def refuse_then_allow(app, server, part, ask):
    """Each kind of refusal in turn. `ask` makes the page want the file."""
    for refusal in REFUSALS:
        server.faults[part] = refusal
        with app.page.expect_request(lambda request: part in request.url):
            ask()
        app.page.wait_for_function(SETTLED)
        expect(app.alert).to_contain_text(FILTER)
        ask = app.button("Try again").click
    server.faults.clear()
    expect(app.click("Try again").alert).to_have_count(0)


@pytest.mark.parametrize("part", ["worker-", ".wasm", ".data"])
def test_a_file_refused_at_the_start_names_the_filter_and_can_be_retried(new_app, server, part):
    app = new_app()
    refuse_then_allow(app, server, part, partial(app.page.goto, app.url + LINK))
    assert app.code == make_maze(app.link)["code"]


def test_so_does_each_kind_of_file_that_comes_later(new_app, server):
    app = new_app().open(LINK)
    for part, link in {
        "python-rest": "#/maze?size=3&mode=play",
        ".txt": "#/ladder?from=cat&to=cot",
        "help-": "#/help",
        ".ttf": "#/print?count=1",
        "editor-": "#/lab",
    }.items():
        refuse_then_allow(app, server, part, partial(app.page.goto, app.url + link))
    app.open("#/maze").more_options().click("Open a maze")
    choose = partial(choose_file, app, "+--+--+\n|S  E |\n+--+--+\n".encode("utf-16"))
    refuse_then_allow(app, server, "python-files", choose)


def test_so_does_the_labs_own_file(new_app, server):
    server.faults["python-lab"] = send_block_page
    app = new_app().open("#/lab")
    expect(app.click("Run").alert).to_contain_text(FILTER)
    server.faults.clear()
    expect(app.click("Run").alert).to_have_count(0)


@pytest.mark.parametrize("ending", [".js", ".css"])
def test_without_its_script_or_styles_the_page_tries_again_at_the_same_address(
    new_app, server, ending
):
    app = new_app()
    part = next((SITE / "assets").glob(f"app-*{ending}")).name
    for refusal in REFUSALS:
        server.faults[part] = refusal
        app.page.goto("about:blank")
        app.page.goto(app.url + LINK)
        expect(app.page.get_by_text(FILTER)).to_be_visible(timeout=5000)
    assert app.violations() == [] or ending == ".css"
    server.faults.clear()
    with app.page.expect_event("load"):
        app.button("Try again").click()
    assert app.settle().code == make_maze(app.link)["code"]
    assert app.page.url == app.url + LINK


def test_so_does_a_single_file_whose_script_is_missing(new_app, tmp_path):
    whole = (SITE / "mazes-and-ladders.html").read_text(encoding="utf-8")
    copy = tmp_path / "copy.html"
    copy.write_text(whole.replace('type="module"', 'type="lost"', 1), encoding="utf-8")
    app = new_app()
    app.page.goto(copy.as_uri() + "?class=7b#/help?page=start")
    app.page.evaluate("document.getAnimations().forEach((wait) => wait.finish())")
    copy.write_text(whole, encoding="utf-8")
    with app.page.expect_event("load"):
        app.button("Try again").click()
    assert app.settle().page.url == copy.as_uri() + "?class=7b#/help?page=start"
