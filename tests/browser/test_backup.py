"""Saving all of a user's work as one file, and restoring it."""

import json

from playwright.sync_api import expect

from mazeladder import make_maze
from tests.browser.lab import code_of, write
from tests.browser.server import SITE
from tests.test_backup import FILE, TEXT

MAZE = "#/maze?size=5&seed=7&mode=play"
LADDER = "#/ladder?words=año,ano,uno&from=año&to=uno"
WALK = {"trail": [0], "steps": 123, "hints": 0, "milliseconds": 0}
COUNT_ASKING = """window.timesAsked = 0;
    if (navigator.storage) navigator.storage.persist = async () => Boolean(window.timesAsked++)"""
FULL = """window.realSetItem = Storage.prototype.setItem;
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError") }; null"""


def dialog(app):
    return app.page.get_by_role("dialog", name="Backup")


def open_backup(app):
    app.button("Backup").last.click()
    return app


def close_all(app):
    for _ in app.button("Close").all():
        app.button("Close").last.click()
    return app.settle()


def save(app):
    with app.page.expect_download() as download:
        app.click("Save a backup")
    assert download.value.suggested_filename.startswith("mazeladder-backup-20")
    return download.value.path().read_text()


def restore(app, text, says, encoding="utf-8"):
    file = {"name": "backup.json", "mimeType": "text/plain", "buffer": text.encode(encoding)}
    dialog(app).locator("input").set_input_files(file)
    expect(dialog(app)).to_contain_text(says)
    return app.settle()


def stored(app):
    return app.page.evaluate("({ ...localStorage })")


def test_work_goes_from_the_site_to_the_single_file(app, new_app):
    app.page.add_init_script(COUNT_ASKING)
    open_backup(app.open("#/lab")).click("Save a backup")
    expect(app.alert).to_have_text("There is nothing to back up yet.")
    close_all(app).open(MAZE).click("Hint").open(f"{LADDER}&mode=play").enter("Next word", "ano")
    assert app.page.evaluate("timesAsked") == 0
    app.open("#/maze?trail=1&mode=play").walk_to_the_finish()
    assert app.page.evaluate("timesAsked") == 1
    write(app.open("#/lab"), "# café").open(LADDER).more_options()
    app.click("Save this list").click("Save and use").click("My lists")
    backup, before = save(open_backup(app)), stored(app)
    assert (app.page.evaluate("timesAsked"), app.violations_in_both_themes()) == (1, [])

    other = new_app(offline=True)
    other.url = (SITE / "mazes-and-ladders.html").as_uri()
    open_backup(other.open(f"{LADDER}&mode=play").click("About"))
    everything = "1 word list, 1 program, stars for 1 puzzle, 1 maze game, 1 ladder game."
    restore(other, backup.replace("\n", "\r\n"), f"Restored: {everything}", "utf-16")
    assert (stored(other), save(other)) == (before, backup)
    assert "ano" in close_all(other).ladder()
    other.open(LADDER).more_options().click("My lists")
    expect(other.field("Name of My words")).to_be_visible()


def test_what_is_on_screen_shows_what_was_restored_and_loses_nothing(app):
    earlier = [f"# {number}" for number in range(20)]
    open_backup(write(app.open("#/lab"), "# typed"))
    text = json.dumps(
        FILE | {"work": {"drafts": {"walls": {"code": "# saved", "earlier": earlier}}}}
    )
    before = stored(restore(app, text, "Restored: 1 program. Where your code was different"))
    assert stored(restore(app, text, "nothing new")) == before
    assert code_of(close_all(app)) == "# saved"
    draft = json.loads(stored(write(app, "# on"))["mazeladder-lab-v1-walls"])
    assert draft == {"code": "# on", "earlier": ["# typed", *earlier]}
    assert code_of(app.more_options().click("Bring back")) == "# typed"

    work = {"mazeGames": {make_maze(size=5, seed="7")["code"]: WALK}}
    open_backup(app.open(MAZE).click("About"))
    close_all(restore(app, json.dumps(FILE | {"work": work}), "Restored: 1 maze game."))
    expect(app.page.get_by_role("main")).to_contain_text("123")
    close_all(restore(open_backup(app.open("#/trail")), TEXT, "stars for 2 puzzles", "utf-8-sig"))
    expect(app.button("Maze 1: 2 of 3 stars")).to_be_visible()


def test_a_bad_file_or_full_storage_leaves_what_is_stored_alone(app, tmp_path):
    before = stored(open_backup(write(app.open("#/lab"), "# typed")))
    restore(app, TEXT[:200], "damaged or cut short")
    with (tmp_path / "film.json").open("wb") as huge:
        huge.truncate(100_000_001)
    dialog(app).locator("input").set_input_files(huge.name)
    expect(app.alert).to_contain_text("The limit is 100 MB.")

    app.page.evaluate(FULL)
    restore(app, TEXT, "1 ladder game. This browser's storage is full")
    restore(app, TEXT, "nothing new in this backup. This browser's storage is full")
    assert stored(app) == before
    # What is only in memory can still be backed up, and is stored once there is room.
    work = json.loads(save(app))["work"]
    assert (work["lists"], len(work["drafts"])) == (FILE["work"]["lists"], 3)
    app.page.evaluate("Storage.prototype.setItem = realSetItem; null")
    assert len(stored(restore(app, TEXT, "nothing new"))) == len(before) + 6
