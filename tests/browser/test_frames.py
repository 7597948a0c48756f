"""The site inside a learning platform's frame."""

import json

from playwright.sync_api import expect

from tests.browser.app import App
from tests.browser.lab import editor

RUNS = "allow-scripts allow-same-origin"


def framed(new_app, server, link, sandbox):
    page = new_app(permissions=["clipboard-read", "clipboard-write"], service_workers="allow").page
    frame = f'<iframe sandbox="{sandbox}" src="{server.url}{link}" width="1300" height="740">'
    server.faults["platform"] = lambda reply: reply.answer(frame.encode(), "text/html")
    page.goto(f"{server.origin}/platform")
    return App(page.frames[1], server.url).settle(), page


def send_to_any_origin(reply):
    """As GitHub Pages does. The strictest frame has no origin, and could fetch nothing else."""
    reply.send_response(200)
    reply.send_header("Content-Type", reply.guess_type(reply.path))
    reply.send_header("Access-Control-Allow-Origin", "*")
    reply.end_headers()
    reply.wfile.write(reply.real_body())


def offer(app):
    return app.page.get_by_role("dialog", name="Did nothing happen?")


def ask_for_the_single_file(app):
    app.click("About").page.get_by_role("link", name="one file").click()


def open_own_tab(app, page):
    with page.context.expect_page() as opening:
        offer(app).get_by_role("link", name="Open in a tab of its own").click()
    return App(opening.value, app.url).settle()


def test_with_no_pop_ups_either_the_link_and_the_work_can_be_copied(new_app, server):
    app, page = framed(new_app, server, "#/lab?exercise=walls", RUNS)
    editor(app).click()
    page.keyboard.type("mine = 1")
    app.click("Homework").field("Your name").fill("Amy")
    app.click("Save my homework file")
    copied = []
    for button in (0, 1):
        offer(app).get_by_role("button", name="Copy").nth(button).click()
        expect(offer(app).get_by_role("status").nth(button)).to_contain_text("Copied")
        copied.append(page.evaluate("navigator.clipboard.readText()"))
    assert copied[0] == app.page.url
    assert "mine = 1" in json.dumps(json.loads(copied[1]))
    assert app.violations() == []
    assert "Saved" not in app.page.locator("body").inner_text()


def test_python_starts_even_in_the_strictest_frame(new_app, server):
    server.faults["assets/"] = send_to_any_origin
    app, _ = framed(new_app, server, "#/maze?size=3", "allow-scripts")
    app.more_options().click("Save a file").click("PNG")
    expect(offer(app).get_by_label("paste this link")).to_have_value(app.page.url)


def test_a_tab_of_its_own_can_download(new_app, server):
    app, page = framed(
        new_app, server, "#/help?page=start", f"{RUNS} allow-popups allow-popups-to-escape-sandbox"
    )
    ask_for_the_single_file(app)
    tab = open_own_tab(app, page)
    assert tab.link == "#/help?page=start"
    with tab.page.expect_download():
        ask_for_the_single_file(tab)
    expect(offer(tab)).to_have_count(0)


def test_a_tab_that_inherits_the_frames_rules_offers_its_link(new_app, server):
    app, page = framed(new_app, server, "#/help?page=start", f"{RUNS} allow-popups")
    ask_for_the_single_file(app)
    tab = open_own_tab(app, page)
    ask_for_the_single_file(tab)
    expect(offer(tab).get_by_label("paste this link")).to_have_value(tab.page.url)
    expect(offer(tab).get_by_role("link")).to_have_count(0)


def test_a_frame_with_no_tabs_asks_before_a_new_language_loses_names(new_app, server):
    app, _ = framed(new_app, server, "#/print?count=1", RUNS)
    app.more_options().field("Names").fill("Ana")
    app.settle().click("Language").button("Español").click()
    expect(app.alert).to_contain_text("will be lost")
    app.button("Español").click()
    expect(app.page.locator("html")).to_have_attribute("lang", "es")


def test_the_pdf_and_printing_offer_a_way_out_too(new_app, server):
    app, _ = framed(new_app, server, "#/print?count=1", RUNS)
    for button in ("Print", "Download PDF"):
        app.click(button)
        offer(app).get_by_role("button", name="Close").click()
    assert "Saved" not in app.page.locator("body").inner_text()
