import re

from playwright.sync_api import expect

from mazeladder.jobs import finish
from mazeladder.ladder.asked_for import with_puzzle

LOOK = "#/ladder?from=cold&to=warm"


def assert_playing(app, **asked):
    chosen = finish(with_puzzle(asked))
    assert app.link.startswith(f"#/ladder?from={chosen['from']}&to={chosen['to']}&")
    assert "mode=play" in app.link


def test_the_page_chooses_the_same_puzzles_as_the_command(app):
    app.open(LOOK).click("Puzzles").choose("Word length", "5").choose("Level", "hard")
    assert_playing(app.enter("Seed", "Apple"), length="5", level="hard", seed="apple")
    today = app.page.evaluate("new Date().toLocaleDateString('sv')")
    assert_playing(app.open(LOOK).click("Puzzles").click("Today’s puzzle"), daily=today)
    app.open(LOOK).click("Puzzles").click("Classics").click("head → tail Par 5, Carroll 5")
    assert app.link.startswith("#/ladder?from=head&to=tail&")


def test_a_spelling_list_becomes_puzzles_that_are_still_there_after_one_is_played(app):
    app.open(LOOK).click("Puzzles").click("Spelling").click("Make puzzles")
    expect(app.alert).to_contain_text("no words")
    app.field("Spelling words").fill("1. Cold\n2. warm\n3. because\n4. frend\n5. r2d2")
    dialog = app.click("Make puzzles").page.get_by_role("dialog")
    expect(dialog).to_contain_text("using 2 of 4 words.")
    expect(dialog.locator(".unused")).to_contain_text(re.compile("frend.*Check the spelling"))
    expect(dialog.locator(".unused")).to_contain_text("because")
    expect(dialog.locator(".unused")).to_contain_text("r2d2")
    offers = dialog.get_by_role("listitem").count()
    dialog.get_by_role("listitem").first.get_by_role("button").click()
    assert "clued=" in app.settle().link
    app.open(LOOK).click("Puzzles")
    expect(dialog.get_by_role("listitem")).to_have_count(offers)
