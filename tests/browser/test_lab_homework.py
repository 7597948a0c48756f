import csv

from playwright.sync_api import expect

from mazeladder.lab.exercises import EXERCISES
from tests.browser.lab import WORKING, choose_files, homework_file, shared_link, write

RIGHT, WRAPS = WORKING["walls"], EXERCISES["walls"].buggy_code(1)
# Marking goes by name, so these come before the honest answers.
HARMFUL = {
    "a-endless": "def list_walls(rows, cols):\n    while True: pass",
    "a-hog": "def list_walls(rows, cols):\n    return [bytes(10**8) for _ in range(99)]",
    "a-meddler": """\
import builtins, sys
check = sys.modules["mazeladder.lab.exercises"].EXERCISES["walls"].check
type(check).judge = lambda *anything: None
builtins.divmod = None
def list_walls(rows, cols): return 1 / 0
""",
}


def drop(app, *paths):
    """As from a file manager."""
    devtools = app.page.context.new_cdp_session(app.page)
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 900, "y": 400, "data": data})


def expect_marks(app, marks):
    expect(app.page.get_by_role("rowheader")).to_have_text(list(marks))
    expect(app.button("Download CSV")).to_be_enabled()
    expect(app.page.get_by_role("cell")).to_have_text(
        [cell for row in marks.values() for cell in row]
    )


def downloaded(app, button):
    with app.page.expect_download() as download:
        app.click(button)
    return download.value


def test_from_the_teachers_link_to_her_spreadsheet(app, tmp_path):
    app.open("#/lab").click("Homework").click("Set and mark homework")
    for label in ("List the walls", "Solve a maze"):
        app.field(label).check()
    link = shared_link(app.settle(), "Share the homework link")

    app.open(link)
    expect(app.page.get_by_text("Homework: List the walls, Solve a maze")).to_be_visible()
    write(app, WRAPS).click("Next")
    expect(app.field("Exercise")).to_have_value("solve")
    app.click("Next").click("Save my homework file")
    expect(app.alert).to_contain_text("Type your name first")
    app.field("Your name").fill("=1+1")
    saved = downloaded(app, "Save my homework file")
    saved.save_as(tmp_path / saved.suggested_filename)
    assert "=1+1" not in app.page.evaluate("JSON.stringify(localStorage) + location")

    drop(app.click("Close"), tmp_path / saved.suggested_filename)
    expect_marks(app, {"=1+1": ["✗ Wraps round a row", "No answer"]})
    choose_files(app, [homework_file("Zoë", {"walls": WRAPS})])
    sheet = downloaded(app, "Download CSV").path().read_text("utf-8-sig")
    rows = [
        (row["name"], row["passed"], row["walls"]) for row in csv.DictReader(sheet.splitlines())
    ]
    assert rows == [("'=1+1", "no", "no"), ("Zoë", "no", "no")]

    app.page.get_by_role("row", name="Zoë").get_by_role("button").click()
    answer = app.page.get_by_role("dialog", name="Zoë: List the walls")
    expect(answer.get_by_role("region", name="Code")).to_contain_text("if cell + 1 < rows * cols:")
    expect(answer.get_by_role("img", name="list_walls")).to_be_visible()
    assert app.violations_in_both_themes() == []
    assert not app.scrolls_sideways()


def test_practice_is_not_handed_in_and_unchecked_code_gets_its_verdict(app):
    app.open("#/lab?homework=walls,union-find").choose("Challenge", "1")
    expect(app.page.get_by_text("does not count as your homework")).to_be_visible()
    expect(write(app, RIGHT).click("Check").button("Next: write it yourself")).to_be_visible()
    dialog, standings = app.page.get_by_role("dialog"), app.page.locator(".handing span")
    app.click("Hand in")
    expect(standings).to_have_text(["only practice so far", "not started"])
    expect(app.button("Save my homework file")).to_have_count(0)
    assert app.violations() == []

    dialog.get_by_role("button", name="Write it yourself").click()
    expect(app.settle().field("Challenge")).to_have_value("")
    write(app, RIGHT).click("Next")
    write(app, EXERCISES["union-find"].buggy_code(1)).click("Hand in")
    expect(standings).to_have_text(["✓ passed", "✗ not right yet"])
    expect(app.button("Save my homework file")).to_be_visible()


def test_the_lab_offers_the_last_homework_until_it_is_dismissed(app):
    app.open("#/lab?mode=mark&homework=maze").open("#/lab")
    expect(app.button("Carry on")).to_have_count(0)
    write(app.open("#/lab?homework=walls,solve"), RIGHT).click("Check")
    app.open("#/lab").page.reload()
    assert "exercise=solve&homework=walls,solve" in app.settle().click("Carry on").link
    expect(app.button("Hand in")).to_be_visible()
    app.open("#/lab").click("Dismiss").page.reload()
    expect(app.settle().button("Homework")).to_be_visible()
    expect(app.button("Carry on")).to_have_count(0)


def test_a_second_hand_in_is_pointed_out_and_the_first_can_be_left_out(app):
    second = homework_file("Zoë", {"walls": RIGHT}, "2027-03-26T12:00:00.000Z")
    first = homework_file("zoë", {"walls": WRAPS}, "2027-03-22T12:00:00.000Z")
    choose_files(app.open("#/lab?mode=mark"), [second, first])
    expect(app.page.get_by_text("More than one row is counted for")).to_be_visible()
    expect(app.page.get_by_role("row", name="newest")).to_contain_text("✓ Passed")
    expect(app.page.locator(".mistakes li")).to_have_count(1)

    app.page.get_by_role("checkbox", name="zoë.json Saved Mar 22").uncheck()
    expect(app.settle().page.locator(".mistakes li")).to_have_count(0)
    assert app.violations_in_both_themes() == []
    choose_files(app, [homework_file("Zuri", {"walls": WRAPS})])
    expect(app.page.get_by_text("1 of 2 passed")).to_be_visible()
    expect(app.page.get_by_text("2 pupils.")).to_be_visible()
    sheet = downloaded(app, "Download CSV").path().read_text("utf-8-sig")
    rows = [(row["name"], row["score"]) for row in csv.DictReader(sheet.splitlines())]
    assert rows == [("Zoë", "1"), ("Zuri", "0")]


def test_a_folder_in_which_nobody_spoils_anothers_mark(app, tmp_path):
    for name, code in {**HARMFUL, "right": RIGHT, "wraps": WRAPS, "wraps-too": WRAPS}.items():
        (tmp_path / f"{name}.py").write_text(code)
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\0")
    drop(app.open("#/lab?mode=mark"), tmp_path)
    expect(app.page.get_by_role("progressbar")).to_be_visible()
    expect(app.click("Stop").button("Download CSV")).to_be_disabled()
    app.button("Go on").click()
    marks = {
        "a-endless": ["✗ Does not end"],
        "a-hog": ["✗ Runs out of memory"],
        "a-meddler": ["✗ Stops with an error"],
        "right": ["✓ Passed"],
        "wraps": ["✗ Wraps round a row"],
        "wraps-too": ["✗ Wraps round a row"],
    }
    expect_marks(app, marks)
    expect(app.page.get_by_text("6 of 6 answers checked")).to_be_visible()
    expect(app.page.get_by_text("Left out")).to_contain_text("photo.png")
    commonest = app.page.locator(".mistakes li").first
    expect(commonest).to_have_text("Wraps round a rowList the walls: 2 pupils")
    commonest.get_by_role("button").click()
    expect(app.page.get_by_role("dialog", name="Wraps round a row: List the walls")).to_be_visible()
    app.click("Close")
    assert app.violations_in_both_themes() == []
    assert not app.scrolls_sideways()

    (tmp_path / "late.py").write_text(RIGHT)
    with_late = dict(sorted({**marks, "late": ["✓ Passed"]}.items()))
    expect_marks(choose_files(app, [tmp_path / "late.py", tmp_path / "right.py"]), with_late)
    expect(app.page.get_by_text("Left out")).to_contain_text("photo.png")
    (tmp_path / "x.py").write_text(RIGHT)
    app.page.locator("input[webkitdirectory]").set_input_files(tmp_path)
    expect_marks(app, with_late | {"x": ["✓ Passed"]})
    expect(app.click("Clear").page.get_by_role("table")).to_have_count(0)
