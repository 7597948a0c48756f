import re

from playwright.sync_api import expect

from mazeladder.ladder.answer import find_answer
from mazeladder.ladder.settings import LadderSettings
from mazeladder.words.word_list import bundled_list


def test_all_ladders_are_listed_in_pages_and_lit_in_the_picture(app):
    ladders = list(find_answer(LadderSettings("tree", "star"), bundled_list("full")).ladders())
    assert len(ladders) > 10
    app.open("#/ladder?from=tree&to=star").click("All ladders").click("Next")
    assert "mode=all&page=2" in app.link
    assert app.ladder("All shortest ladders") == [" → ".join(one) for one in ladders[10:20]]
    word = ladders[0][4]
    through = [ladder for ladder in ladders if word in ladder]
    app.button(word).hover()
    expect(app.page.get_by_text(f"“{word}”: {len(through)} of {len(ladders)}")).to_be_visible()
    lit = app.page.locator(".layered button.lit").all_inner_texts()
    assert set(lit) == {rung for ladder in through for rung in ladder}


def test_exploring_and_the_optional_rules(app):
    app.open("#/ladder?from=cold&to=warm").click("Explore").click("cord")
    assert app.click("Show that ladder").ladder()[0] == "cord"
    app.open("#/ladder?from=cat&to=cart", "error").more_options()
    app.field("A step may add or drop a letter").check()
    assert app.settle().ladder() == ["cat", "cart"]
    app.open("#/ladder?from=cat&to=dog").enter("Words to avoid", "cot")
    assert "cot" not in app.ladder()
    app.open("#/ladder?from=jude&to=ride", "error")
    assert app.click("It is a name: use it anyway").ladder() == ["jude", "rude", "ride"]
    app.field("To").fill("tide")
    expect(app.click("Share").field("Link")).to_have_value(re.compile("from=jude&to=tide"))


def test_a_game_explains_hints_and_survives_a_reload(app, new_app):
    app.open("#/ladder?from=cold&to=warm").click("Play")
    expect(app.enter("Next word", "cart").alert).to_contain_text("changes 3 letters")
    expect(app.field("Next word")).to_have_value("cart")
    app.enter("Next word", "bold").click("Undo").enter("Next word", " CORD")
    assert app.page.locator(".match").all_inner_texts() == ["r"]
    app.page.reload()
    assert app.settle().ladder() == ["cold", "cord"]
    assert new_app().open(app.link).ladder() == ["cold"]
    expect(app.click("Hint").page.get_by_text("You can finish in 3 steps")).to_be_visible()
    expect(app.field("Next word")).to_be_focused()
    for word in ("card", "ward", "warm"):
        app.enter("Next word", word)
    expect(
        app.page.get_by_text("right on par. No ladder is shorter! You used 1 hint.")
    ).to_be_visible()
