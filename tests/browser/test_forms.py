"""A form keeps what was typed, in whatever order it is used."""

from playwright.sync_api import expect

from mazeladder import make_maze
from tests.browser.test_maze_options import EDITOR, mask_in
from tests.browser.test_print_tab import downloaded, fields, paste, printed, texts

REGISTER = "Example\tAnn\tF\tSEN support\nSample\tBo\tM\tfree meals"


def tick(app, label, on=True, state="ready"):
    app.field(label).set_checked(on)
    return app.settle(state)


def test_refused_clues_and_a_spelling_list_outlast_other_changes(app):
    app.open("#/print?kind=ladders&count=2&seed=a").more_options()
    paste(app, "Spelling words", "cold warm frend rhythm")
    clues = "cord: A thin rope\nno colon"
    app.field("Clues").fill(clues)
    tick(app, "Word bank")  # This sends the clues too.
    assert fields(app)["bank"] == "1"
    for _ in range(2):
        expect(app.field("Clues")).to_have_value(clues)
        expect(app.field("Spelling words")).to_have_value("cold warm frend rhythm")
        expect(app.alert).to_contain_text("line 2")
        expect(app.button("Print")).to_be_disabled()
        expect(app.page.get_by_text("check the spelling: “frend”")).to_be_visible()
        expect(app.click("Mazes").button("Print")).to_be_enabled()
        app.click("Word ladders")
    for tab in ("Lab", "Print"):
        app.page.get_by_role("link", name=tab).click()
    expect(app.settle().more_options().field("Clues")).to_have_value(clues)
    assert app.violations() == []
    expect(app.click("Discard what I typed").button("Print")).to_be_enabled()


def test_a_name_leaves_a_shared_set_whole_and_is_printed_while_still_being_typed(app):
    app.open("#/print?count=8&seed=a&keys=0&keys-per-page=4").more_options()
    link = app.link
    app.field("Names").press_sequentially("Cara")
    (sheet,) = texts(printed(app.settle()))
    assert ("Cara" in sheet, app.link) == (True, link)
    (sheet,) = texts(downloaded(app.enter("Reprint only", "7")))
    assert "Cara" in sheet and "Maze 7" in sheet

    app.field("Title").press_sequentially("Friday")
    assert "not ready" in texts(printed(app))[0]
    app.settle().field("Title").press_sequentially("!")
    app.page.evaluate("() => { print = () => { window.title = location.hash } }")
    app.page.keyboard.press("Control+p")
    app.page.wait_for_function("() => window.title?.includes('%21')")


def test_the_teacher_picks_the_names_from_a_register(app):
    app.open("#/print?count=3&seed=a&keys=0").more_options()
    paste(app, "Names", REGISTER, "error")
    expect(app.button("Download PDF")).to_be_disabled()
    assert "SEN" not in "".join(texts(printed(app)))
    app.click("Open a file or table of names", "error")
    for column in ("Column 2", "Column 1"):
        tick(app, column, state="error")
    shown = app.page.get_by_role("list", name="Names as they will be printed")
    expect(shown.get_by_role("listitem")).to_have_text(["Ann Example", "Bo Sample"])
    assert app.violations() == []
    tick(app, "Row 1", on=False, state="error").click("Use 1 name")
    (sheet,) = texts(downloaded(app))
    assert "Bo Sample" in sheet and "meals" not in sheet

    app.click("Open a file or table of names").field("Or paste names").fill("Amy Li\nMiss Adams")
    app.settle().page.keyboard.press("Escape")
    tick(app.click("Open a file or table of names"), "Row 2").click("Use 2 names")
    paste(app, "Names", "Amy Li\nZed (asthma)\nMiss Adams")
    shown = app.page.get_by_role("list", name="Names on the sheets").get_by_role("listitem")
    expect(shown).to_have_text(["Amy Li", "Zed", "Miss Adams"])


def test_back_and_cancel_lose_nothing(app):
    app.open("#/print?count=8&seed=a").more_options().choose("Keys on each page", "4")
    app.field("Title").press_sequentially("Friday")
    app.page.go_back()
    expect(app.settle().field("Title")).to_have_value("")
    app.page.go_forward()
    expect(app.settle().field("Title")).to_have_value("Friday")
    assert fields(app.click("Use it"))["title"] == "Friday"

    app.field("Across").fill("200")
    app.field("Names").fill("Amy")
    app.click("Cancel")
    expect(app.button("Download PDF")).to_be_disabled()
    assert "Amy" in texts(downloaded(app.click("Try again")))[0]


def test_new_maze_uses_all_that_the_form_says(app):
    app.open("#/maze?seed=a").more_options().field("Seed").fill("apple")
    assert fields(app.click("New maze"))["seed"] == "apple"
    assert fields(app.click("New maze"))["seed"] != "apple"
    app.field("Seed").fill("pear")
    app.field("Across").fill("12")
    assert (fields(app.click("New maze"))["seed"], fields(app)["size"]) == ("pear", "12x20")
    assert fields(app.enter("Seed", "plum").click("New maze"))["seed"] != "plum"

    app.choose("How it is made", "aldous-broder").enter("Across", "201")
    app.enter("Down", "200", "error").choose("How it is made", "binary-tree")
    assert fields(app)["size"] == "201x200"

    app.open("#/maze?size=1000x2&seed=a&v=1")
    for way_on in ("Enter", "New maze", "Discard it"):
        app.field("Down").fill("1000")
        app.field("Down").press("Enter")
        app.click("Cancel")
        expect(app.page.get_by_text("is not in use")).to_be_visible()
        app.field("Down").press("Enter") if way_on == "Enter" else app.button(way_on).click()
        if way_on != "Discard it":
            app.click("Cancel")
            expect(app.field("Down")).to_have_value("1000")
    expect(app.field("Down")).to_have_value("2")


def test_a_name_maze_comes_back_from_a_circle_as_it_was(app):
    app.open("#/maze?seed=a").more_options().click(EDITOR).field("Type a name").fill("Amelia")
    link, mask = app.click("Use it").link, mask_in(app)
    round_mask = mask_in(app.choose("Shape", "circle"))
    assert (round_mask.columns, round_mask.bits.count(1)) == (round_mask.rows, mask.bits.count(1))
    assert app.choose("Shape", "square").link == link
    app.enter("Down", str(2 * mask.rows))
    expect(app.field("Across")).to_have_value(str(2 * mask.columns))
    assert app.code == make_maze(app.link)["code"]
