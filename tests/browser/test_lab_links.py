"""Code that came in a link, and work that an earlier release stored."""

import json

from playwright.sync_api import expect

from tests.browser.lab import code_of, shared_link, write

# As the first release wrote them.
RELEASED_LINK = "#/lab?exercise=maze&bug=2&code=eNpTVji8kqugKDOvRMNQkwsAJSkEcw&v=1"
RELEASED_DRAFTS = {
    "mazeladder-lab-v1-maze": {"code": "# mine", "earlier": ["# before"]},
    "mazeladder-lab-v1-maze-bug-2": {"code": "# half mended", "earlier": []},
    "mazeladder-lab-v1-maze-bug-2-shared-b3007b7d": {"code": "# changed", "earlier": []},
}


def test_work_on_a_link_is_marked_and_found_again(app):
    link = shared_link(write(app.open("#/lab?exercise=solve"), "# theirs").settle())
    write(app, "# mine").open(link)
    note = app.page.get_by_role("region", name="Task").get_by_role("status")
    expect(note).to_contain_text("came from a link")
    expect(app.button("From links")).to_have_count(0)
    write(app, "# changed")
    expect(note).to_contain_text("differs from the link")
    assert code_of(app.click("Link's version")) == "# theirs"
    expect(note).to_contain_text("came from a link")
    assert code_of(app.more_options().click("Bring back")) == "# changed"

    app.open("#/lab?exercise=walls").click("From links")
    assert app.violations_in_both_themes() == []
    assert not app.scrolls_sideways()
    app.page.get_by_role("dialog").get_by_role("button", name="Solve a maze").click()
    expect(note).to_contain_text("differs from the link")
    assert (app.settle().link, code_of(app)) == (link, "# changed")

    assert code_of(app.click("Make it mine")) == "# changed"
    expect(note).to_have_count(0)
    assert code_of(app.more_options().click("Bring back")) == "# mine"


def test_the_first_releases_drafts_and_links_open_whole(app):
    app.open("#/maze?size=2")
    for key, draft in RELEASED_DRAFTS.items():
        app.page.evaluate("pair => localStorage.setItem(...pair)", [key, json.dumps(draft)])
    assert code_of(app.open(RELEASED_LINK)) == "# changed"
    assert code_of(app.click("Back to my code")) == "# half mended"
    assert code_of(app.choose("Challenge", "")) == "# mine"
    assert code_of(app.more_options().click("Bring back")) == "# before"

    app.click("From links").page.get_by_role("button", name="# changed").click()
    expect(app.button("Make it mine")).to_be_visible()
    assert code_of(app.settle()) == "# changed"
    assert code_of(app.open(RELEASED_LINK).click("Link's version")) == "# é\nprint(1)\n"
