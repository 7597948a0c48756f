import threading

import pytest
from playwright.sync_api import expect

from tests.browser.server import SITE

FAULTS = {
    "missing": (".wasm", lambda reply: reply.send_error(404), "404"),
    "cut short": (".wasm", lambda reply: reply.answer(reply.real_body()[:9999]), "cut short"),
    "connection lost": (".wasm", lambda reply: reply.answer(b"x", length=999), "connection"),
    "garbled": (".wasm", lambda reply: reply.answer(reply.real_body()[::-1]), "WebAssembly"),
    "garbled library": (".data", lambda reply: reply.answer(reply.real_body()[::-1]), "damaged"),
    "no worker": ("worker-", lambda reply: reply.send_error(404), "worker.js"),
}


@pytest.fixture
def app(new_app):
    return new_app()


@pytest.mark.parametrize(
    "link",
    [
        "#/maze?size=5&mode=play",
        "#/maze?size=5&mode=watch",
        "#/ladder?mode=watch",
        "#/print?kind=ladders&count=1",
    ],
)
def test_a_first_visit_fetches_the_rest_of_python_when_it_is_needed(app, server, link):
    assert app.open(link).alert.count() == 0
    assert any("python-rest" in path for path in server.requests)


@pytest.mark.parametrize(("part", "fault", "message"), FAULTS.values(), ids=FAULTS)
def test_a_failed_start_says_why_and_can_be_retried(app, server, part, fault, message):
    server.faults[part] = fault
    expect(app.open("#/maze?seed=a", "error").alert).to_contain_text(message)
    server.faults.clear()
    assert "seed=a&" in app.click("Try again").link


def test_the_wasm_may_have_the_wrong_type(app, server):
    server.faults[".wasm"] = lambda reply: reply.answer(reply.real_body(), "text/plain")
    assert app.open().code


def test_the_shell_shows_at_once_and_keeps_early_changes(app, server):
    release = server.hold_back(".wasm")
    app.page.goto(app.url + "#/maze?seed=early")
    expect(app.page.get_by_role("progressbar", name="Loading")).to_be_visible()
    expect(app.page.locator("progress")).not_to_have_js_property("value", 0)
    assert app.state == "loading"
    app.field("Across").fill("7")
    app.field("Across").press("Enter")
    release()
    assert "size=7x20&algo=kruskal&seed=early" in app.settle().link
    assert not [
        path for path in server.requests if path.endswith((".txt", "sw.js")) or "rest" in path
    ]


def test_a_download_that_stalls_does_not_spin_for_ever(app, server):
    release = threading.Event()
    server.faults[".wasm"] = lambda reply: release.wait(60)
    app.page.clock.install()
    app.page.goto(app.url)
    expect(app.page.locator("progress")).to_be_visible()
    app.page.clock.fast_forward(31_000)
    expect(app.alert).to_contain_text("nothing came for 30 seconds")
    release.set()


def test_an_unbuilt_copy_says_how_to_build_it(app, server):
    server.mounts["/school/mazes/"] = SITE.parent
    app.page.goto(app.url)
    expect(app.page.get_by_role("main")).to_contain_text("make serve")


def test_the_notices_are_in_the_site(app):
    app.open().click("About").page.get_by_text("Licences").click()
    for name in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "Kevin Atkinson",
        "preact",
    ):
        expect(app.page.locator("body")).to_contain_text(name)
