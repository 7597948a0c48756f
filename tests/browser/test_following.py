"""Watch, as a class at a projector meets it."""

import re

from playwright.sync_api import expect


def test_watch_is_small_and_slow_and_done_gives_the_maze_back(app):
    own = app.open("#/maze?size=24x18&mask=cat&seed=mine&palette=ocean").link
    app.click("Watch")
    assert "size=5x5" in app.link
    expect(app.page.locator(".trees").first).to_be_in_viewport()
    expect(app.field("Speed").locator(":checked")).to_have_text("Reading pace")
    expect(app.button("Pause")).to_be_visible()
    shared = app.click("Share").field("Link").input_value()
    app.click("Close")
    expect(app.button("Play")).to_be_visible()
    assert f"step={app.page.get_by_role('slider').input_value()}&" in shared
    app.click("New maze").page.reload()
    assert app.settle().click("Done").link == own


def test_a_large_maze_shows_the_process_without_cell_numbers(app):
    sentence = app.open("#/maze?seed=a&mode=watch&step=90").page.locator(".sentence")
    expect(sentence).to_have_text(re.compile(r"^\D+$"))
    app.click("See the trees at 5×5").page.get_by_role("slider").fill("3")
    expect(sentence).to_have_text(re.compile(r"Cell \d+ leads to root"))


def test_it_stops_to_ask_whether_a_wall_falls(app):
    app.open("#/maze?size=5&seed=a&mode=watch").field("What happens next?").check()
    app.button("Next question").click()
    for guess, verdict in (("It falls", "✓ Yes!"), ("It stays", "Not this time.")):
        expect(app.page.locator(".sentence")).to_contain_text("What happens to the wall")
        expect(app.button("Play")).to_be_visible()
        expect(app.click(guess).page.get_by_text(verdict)).to_be_visible()
        app.click("Next question")


def test_it_stops_to_ask_which_word_is_next(app):
    app.open("#/ladder?from=cat&to=dog&words=cat,bat,cot,dot,dog&mode=watch&ask=1")
    app.field("Speed").select_option(label="50 a second")
    app.button("Next question").click()
    expect(app.page.locator(".sentence")).to_have_text("Which word is visited next?")
    expect(app.click("“bat”").page.get_by_text("✓ Yes!")).to_be_visible()
