"""Escape in real full screen. Playwright's keys go straight to the page, so these use xdotool's."""

import pytest
from playwright.sync_api import expect

from tests.browser.app import App
from tests.browser.profiles import new_profile
from tests.browser.server import Server
from tools.chromium import launch_chromium
from tools.desktop import hidden_display, missing_packages, xdotool

pytestmark = pytest.mark.skipif(
    bool(missing_packages()), reason="Real key presses need Xvfb and xdotool, on Linux."
)

COUNT_EXITS = """() => {
    window.exits = 0;
    document.onfullscreenchange = () => { if (!document.fullscreenElement) window.exits++ };
}"""
WITHOUT_LOCK = """() => {
    Keyboard.prototype.lock = () => Promise.reject(new Error("refused"));
    const request = Element.prototype.requestFullscreen;
    Element.prototype.requestFullscreen = function () { return request.call(this) };
}"""


@pytest.fixture
def lab(playwright):
    """The Lab in a real window, and a function that presses real keys."""
    server, trouble = Server(), []
    with hidden_display() as display:
        flags = ("--ozone-platform=x11", "--js-flags=--liftoff-only")
        browser = launch_chromium(playwright, *flags, display=display)
        profile = new_profile(browser, server, trouble, viewport=None, no_viewport=True)
        # With no window manager, keys go to the window that the pointer is over.
        xdotool(display, "mousemove", "300", "300")
        yield (
            App(profile.new_page(), server.url).open("#/lab"),
            lambda *keys: xdotool(display, "key", *keys),
        )
        browser.close()
    server.stop()
    assert trouble == []


def test_escape_does_one_thing_at_a_time(lab):
    app, press = lab
    page = app.page
    editor, dialog = page.get_by_role("textbox", name="Your code"), page.get_by_role("dialog")
    full_screen, projector = page.locator("html:fullscreen"), page.locator("html.projector")
    code = editor.text_content()

    def project():
        app.click("Projector")
        expect(full_screen).to_have_count(1)

    def leave_with_plain_escape():
        press("Escape")
        expect(projector).to_have_count(0)
        expect(full_screen).to_have_count(0)

    page.evaluate(COUNT_EXITS)
    project()
    editor.click()
    press("Escape", "Tab")
    expect(app.button("Run")).to_be_focused()
    assert editor.text_content() == code
    app.click("Share")
    press("Escape")
    expect(dialog).to_have_count(0)
    expect(projector).to_have_count(1)
    assert page.evaluate("window.exits") == 0
    with page.expect_event("load"):
        press("F5")
    expect(app.settle().button("Leave projector")).to_be_visible()
    app.click("Lesson")
    expect(full_screen).to_have_count(1)
    page.evaluate(COUNT_EXITS)
    leave_with_plain_escape()
    assert page.evaluate("Object.keys(sessionStorage)") == []

    page.evaluate(WITHOUT_LOCK)
    project()
    editor.click()
    press("Escape")
    page.wait_for_function("() => window.exits === 2")
    press("Tab")
    expect(app.button("Run")).to_be_focused()
    assert editor.text_content() == code
    expect(full_screen).to_have_count(1)
    app.click("Share")
    press("Escape")
    expect(dialog).to_have_count(0)
    expect(full_screen).to_have_count(0)
    expect(projector).to_have_count(1)
    app.click("Hint")
    expect(full_screen).to_have_count(1)
    leave_with_plain_escape()
