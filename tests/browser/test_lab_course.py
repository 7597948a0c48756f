from playwright.sync_api import expect

from mazeladder import make_maze
from mazeladder.bridge.lab import own_maze
from mazeladder.jobs import finish
from mazeladder.lab.exercises import EXERCISES
from mazeladder.links.link import read_link
from tests.browser.lab import WORKING, result, shared_link, write

HER_SETS = WORKING["union-find"] + "print('her sets')\n"
# Taking the walls in order makes a comb, which no shuffle would.
HER_MAZE = """\
from earlier import DisjointSets
def build_maze(rows, cols, walls):
    sets = DisjointSets(rows * cols)
    for a, b in sorted(walls):
        if sets.find(a) != sets.find(b):
            sets.union(a, b)
            yield a, b
"""
COMB = [(cell, cell + 1) for cell in range(19)] + [(cell, cell + 20) for cell in range(14 * 20)]


def test_next_leads_through_five_lessons_each_with_a_worked_picture(app):
    app.open("#/lab")
    for exercise in EXERCISES.values():
        expect(result(app)).to_contain_text(str(exercise.idea))
        picture = result(app).get_by_role("img")
        steps = result(app).get_by_role("button")
        at_the_end = picture.screenshot()
        steps.first.click()
        expect(steps.first).to_have_attribute("aria-pressed", "true")
        assert picture.screenshot() != at_the_end
        app.click("Next")
    expect(app.button("Your maze")).to_have_attribute("aria-current", "step")
    assert "exercise=maze" in app.click("Go to “Build a maze”").link


def test_her_answers_build_a_maze_to_play_share_and_print(app):
    write(app.open("#/lab?exercise=maze"), HER_MAZE)
    expect(app.page.get_by_text("The Lab's own DisjointSets is used")).to_be_visible()
    write(app.click("2. Union-find"), HER_SETS).click("Check").click("Next: Build a maze")
    expect(app.button("2. Union-find: passed")).to_be_visible()
    expect(app.page.get_by_role("main")).to_be_focused()

    own = app.field("Use my own DisjointSets, not the Lab's")
    app.click("Run").page.keyboard.press("End")
    expect(result(app)).to_contain_text("her sets")
    own.uncheck()
    app.click("Run").page.keyboard.press("End")
    expect(result(app).locator(".sentence")).to_have_text("That is right for this example.")
    expect(result(app)).not_to_contain_text("her sets")
    own.check()

    app.click("Check").click("Your maze")
    expect(app.page.get_by_role("img", name="The maze that your code made")).to_be_visible()
    assert app.violations() == []
    link = shared_link(app)
    assert link == finish(own_maze(15, 20, COMB))["playLink"]
    app.button("Play").click()
    expect(app.page.locator(".caption")).to_contain_text(make_maze(link)["code"])
    app.page.go_back()
    expect(app.button("3. Build a maze: passed")).to_be_visible()
    app.button("Print").click()
    expect(app.page.get_by_role("img", name="Page 1 of")).to_be_visible()
    assert read_link(app.link).fields["drawn"] == read_link(link).fields["drawn"]
