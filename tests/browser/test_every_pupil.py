from playwright.sync_api import expect

SCREENS = [
    "#/maze?seed=a&solve=1&heat=1",
    "#/maze?seed=a&algo=smash",
    "#/maze?size=200&seed=a",
    "#/maze?size=6&seed=a&mode=play",
    "#/maze?size=6&seed=a&mode=watch&step=30",
    "#/maze?size=12&seed=a&mode=watch&watch=solve&solver=a-star&step=30",
    "#/ladder?from=black&to=white",
    "#/ladder?from=tree&to=star&mode=all",
    "#/ladder?from=cold&mode=explore",
    "#/ladder?from=cold&to=warm&mode=play",
    "#/ladder?from=cold&to=warm&mode=watch&step=40",
    "#/ladder?from=black&to=white&mode=watch&solver=two-ended&step=end",
    "#/print?count=2&seed=a",
    "#/lab?exercise=maze&bug=1",
    "#/lab?homework=union-find,ladder",
    "#/lab?mode=make",
    "#/lab?mode=mark&homework=walls",
    "#/print?kind=ladders&count=2&seed=a",
    "#/",
    "#/trail",
    "#/maze?trail=7&mode=play",
    "#/ladder?daily=2027-03-29&mode=play",
    "#/maze?size=5&seed=a&mode=watch&ask=1&step=1",
    "#/help?page=lesson-union-find",
    "#/help?page=command",
]
DIALOGS = {
    "#/maze?seed=a": ["Share", "About", "Open link", "Name, picture or drawing…"],
    "#/": ["Outlines"],
    "#/trail": ["Clear stars and games"],
    "#/ladder": ["Puzzles"],
    "#/lab?homework=solve": ["Input", "Hand in"],
}


def open_everything(app):
    app.page.locator("main details").evaluate_all("all => all.forEach(box => box.open = true)")
    return app


def faults_of(app, name):
    """Sideways scrolling is tried at 200% zoom, and on a narrow phone."""
    return app.violations_in_both_themes() + [f"{name} scrolls"] * app.scrolls_sideways()


def test_no_screen_fails_axe_or_scrolls_sideways(app):
    found = []
    for link in SCREENS:
        found += faults_of(open_everything(app.open(link)), link)
    found += app.open("#/ladder?from=cold&to=qqqq", "error").violations_in_both_themes()
    assert found == []


def test_no_dialog_fails_axe_or_scrolls_sideways(app):
    found = []
    for link, buttons in DIALOGS.items():
        for button in buttons:
            found += faults_of(open_everything(app.open(link)).click(button), button)
            app.page.keyboard.press("Escape")
    assert found == []


def test_the_keyboard_reaches_every_control_and_shows_where_it_is(app):
    open_everything(app.open("#/maze?size=6&seed=a"))
    controls = app.page.locator("a, button, input, select, summary").count()
    outlines = set()
    for _ in range(controls):
        app.page.keyboard.press("Tab")
        outlines.add(app.page.evaluate("getComputedStyle(document.activeElement).outlineWidth"))
    expect(app.button("About")).to_be_focused()
    assert outlines == {"3px"}
    app.button("Watch").press("Enter")
    expect(app.settle().page.get_by_role("main")).to_be_focused()


def test_the_projector_view_is_full_screen_in_large_type(app):
    app.open("#/maze?size=5&seed=a&mode=watch").click("Projector")
    app.page.wait_for_selector("html:fullscreen")
    expect(app.page.locator(".sentence")).to_have_css("font-size", "24px")
    assert app.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    app.page.evaluate("document.exitFullscreen()")
    expect(app.button("Projector")).to_be_visible()
