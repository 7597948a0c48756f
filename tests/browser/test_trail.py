"""The trail and the daily puzzles."""

import json
from datetime import datetime

from playwright.sync_api import expect

from mazeladder import find_ladder
from mazeladder.links.link import read_link

MONDAY = datetime(2027, 3, 29, 12)


def stars(app, count):
    return app.page.get_by_role("img", name=f"{count} of 3 stars")


def test_stars_are_kept_along_the_trail_until_they_are_cleared(app):
    app.on_a_phone().open().click("The trail").click("Next maze").walk_to_the_finish()
    expect(stars(app, 3)).to_be_in_viewport()
    assert app.violations_in_both_themes() == []
    app.click("Start again").click("Hint").walk_to_the_finish()
    expect(stars(app, 2)).to_be_visible()
    for number in (2, 3):  # Next is there before a maze is finished, too.
        expect(app.button("Next maze")).to_be_in_viewport(ratio=1)
        expect(app.click("Next maze").page.get_by_text(f"{number} of 36")).to_be_visible()
    app.click("Hint").click("Leave").click("Next ladder").enter("Next word", "hat")
    expect(stars(app, 3)).to_be_visible()
    expect(app.button("Next ladder")).to_be_in_viewport(ratio=1)
    app.click("The trail").page.reload()
    for best in ("Maze 1: 3 of 3 stars", "Ladder 1: 3 of 3 stars"):
        expect(app.button(best)).to_be_visible()
    assert "#/ladder?" in app.settle().open("#/").click("Carry on").link
    expect(app.page.get_by_text("2 of 36")).to_be_visible()
    app.click("The trail").click("Clear stars and games").click("Clear them")
    expect(app.page.get_by_text("Stars: 0 of 108")).to_have_count(2)
    assert app.page.evaluate("Object.keys(localStorage)") == []
    expect(app.click("Next ladder").field("Next word")).to_be_visible()


def test_todays_ladder_leads_to_the_picture_ladders(app):
    for number in (1, 2):
        app.on_a_phone().open("#/ladder?daily=2027-03-29&mode=play&v=2")
        expect(app.button("An easier one")).to_be_in_viewport(ratio=1)
        expect(app.click("An easier one").page.get_by_text(f"{number} of 36")).to_be_visible()
        if number == 1:
            app.enter("Next word", "hat")


def test_a_days_result_is_dated_and_gives_nothing_away(app):
    app.page.clock.set_fixed_time(MONDAY)
    app.open().page.get_by_role("button", name="Today’s ladder").click()
    fields = read_link(app.settle().link).fields
    answer = find_ladder(fields["from"], fields["to"])["ladder"]
    for word in answer[1:]:
        app.enter("Next word", word)
    expect(app.page.get_by_text("Your streak is 1 day.")).to_be_visible()
    result = app.click("Share result").field("Your result").input_value()
    assert f"The ladder of March 29, 2027\n★★★ {len(answer) - 1} steps, no hints\n" in result
    assert not any(word in result for word in answer[1:-1])
    assert app.violations_in_both_themes() == []
    app.click("Close").click("Past days").click("The maze of Mar 28").walk_to_the_finish()
    expect(app.page.get_by_text("Your streak is 2 days.")).to_be_visible()
    result = app.click("Share result").field("Your result").input_value()
    assert result.endswith("#/maze?daily=2027-03-28&mode=play&v=2")
    assert app.click("Close").click("Done").link == "#/trail"


def test_the_second_tap_of_two_presses_nothing_on_the_next_screen(app):
    app.on_a_phone().open("#/maze?trail=1&mode=play").walk_to_the_finish()
    box, mouse = app.button("Next maze").bounding_box(), app.page.mouse
    mouse.move(box["x"] + 20, box["y"] + 20)  # Hint will be here.
    for count in (1, 2):
        mouse.down(click_count=count)
        mouse.up(click_count=count)
        expect(app.settle().page.get_by_text("2 of 36")).to_be_visible()
    expect(stars(app.walk_to_the_finish(), 3)).to_be_visible()


def test_a_streak_waits_for_today_and_says_nothing_of_a_gap(app):
    """These are stars as version 1 stores them."""
    result = {"stars": 2, "steps": 9, "hints": 1, "link": "#/maze"}
    stored = json.dumps({f"maze-daily-2027-03-{day}": result for day in (24, 26, 27, 28)})
    app.open("#/trail").page.evaluate(
        "all => localStorage['mazeladder-stars-v1-all'] = all", stored
    )
    for day, words in ((29, "Your streak is 3 days."), (31, "There is a new maze and")):
        app.page.clock.set_fixed_time(MONDAY.replace(day=day))
        app.page.reload()
        expect(app.settle().page.locator(".every-day p")).to_contain_text(words)
