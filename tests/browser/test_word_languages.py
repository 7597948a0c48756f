"""The Spanish and Chinese lists in the page."""

from playwright.sync_api import expect

from mazeladder.jobs import finish
from mazeladder.ladder.asked_for import with_puzzle
from mazeladder.links.link import read_link


def test_a_list_brings_its_own_example_and_puzzles(app):
    app.open("#/ladder?from=cold&to=warm&age=8").more_options().choose("Word list", "es")
    assert app.link == "#/ladder?from=nada&to=todo&words=es&v=2"
    expect(app.field("Age")).to_have_count(0)
    expect(app.button("A clue ladder")).to_have_count(0)
    assert "words=es" in app.click("A new ladder").link

    app.click("Puzzles").choose("Word length", "5").choose("Word list", "zh")
    expect(app.field("Word length").get_by_role("option")).to_have_text(["2 letters"])
    fields = read_link(app.choose("Level", "easy").enter("Seed", "a").link).fields
    assert fields == finish(with_puzzle({"words": "zh", "level": "easy", "seed": "a"}))


def test_sheets_change_language_and_clue_ladders_go_back_to_english(app):
    app.open("#/print?kind=ladders&age=6&length=3&count=2").more_options()
    fields = read_link(app.choose("Word list", "zh").link).fields
    assert fields["words"] == "zh" and len(fields["puzzles"]) == len("冬天_春风,冬天_春风")
    assert "words" not in read_link(app.click("Clue ladders").link).fields
