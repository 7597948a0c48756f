"""What one visit keeps to make the next quick: Python's memory, and recent mazes."""

import pytest
from playwright.sync_api import expect

from mazeladder import make_maze
from tests.browser.app import App
from tests.browser.lab import WORKING, result, write

LINK = "#/maze?size=9&seed=kept"
IMAGE, MAZE = ["python", "memory"], ["maze", f"en {LINK}"]
IN_THE_CACHE = """async ([key, change]) => {
    const done = (request) => new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
    });
    const database = await done(indexedDB.open("mazeladder-cache-v1"));
    const records = () => database.transaction("records", "readwrite").objectStore("records");
    const record = await done(records().get(key));
    const changed = change && await CHANGE(record);
    if (change) await done(records().put(changed, key));
    database.close();
    return Boolean(record);
}"""
NOTE_IMAGES = """window.images = [];
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({ data }) => data.image && images.push("taken"));
        }
        postMessage(message, ...rest) {
            if (message.image) images.push("given");
            super.postMessage(message, ...rest);
        }
    };"""
OF_ANOTHER_RELEASE = "(record) => ({ ...record, stamp: 'another' })"
SPOILED_IMAGES = {
    "another release's": OF_ANOTHER_RELEASE,
    "one bit changed": """async (record) => {
        const bytes = new Uint8Array(await record.thing.memory.arrayBuffer());
        bytes[bytes.length >> 1] ^= 1;
        record.thing.memory = new Blob([bytes]);
        return record;
    }""",
    "no image at all": "(record) => ({ ...record, thing: 7 })",
}
SPOILED_MAZES = {
    "another release's": OF_ANOTHER_RELEASE,
    "one wall changed": "(kept) => { kept.thing.reply.drawing.standing[5] ^= 1; return kept }",
    "no maze at all": "() => null",
}
SENDS_AN_IMAGE = f"""import importlib
js = importlib.import_module("js")
js.postMessage(js.JSON.parse('{{"image": {{"sum": 0}}}}'))
print("it was", "sent")
{WORKING["walls"]}"""


def wait_until_kept(app, key):
    """The page writes in its own time."""
    is_kept = IN_THE_CACHE.replace("CHANGE", "")
    poll = f"async (given) => {{ while (!(await ({is_kept})(given))); }}"
    app.page.evaluate(poll, [key, False])


def spoil(app, key, change):
    wait_until_kept(app, key)
    app.page.evaluate(IN_THE_CACHE.replace("CHANGE", f"({change})"), [key, True])


def come_back(app):
    """In a new tab, with the old one closed."""
    later = App(app.page.context.new_page(), app.url)
    app.page.close()
    later.page.add_init_script(NOTE_IMAGES)
    return later


def images_of(app):
    """The worker sends a new image after its first reply, so a second reply comes after that."""
    return app.click("New maze").page.evaluate("images")


def open_without_python(app, server, link):
    release = server.hold_back(".wasm")
    app.page.context.route("**/*.wasm", lambda route: route.continue_())  # Not the browser's copy.
    app.page.goto(app.url + link)
    expect(app.page.get_by_role("navigation").first).to_be_visible()
    return release


def test_later_visits_start_from_an_image_and_still_pick_new_seeds(new_app):
    app, links = new_app().open(LINK), set()
    wait_until_kept(app, IMAGE)
    for _ in range(2):
        app = come_back(app).open("#/maze?size=7")
        assert app.code == make_maze(app.link)["code"]
        links.add(app.link)
        assert images_of(app) == ["given"]
    assert len(links) == 2
    assert app.open("#/ladder?from=cat&to=cot").ladder() == ["cat", "cot"]


def test_an_image_does_not_keep_the_language_of_its_visit(new_app):
    app = new_app().open(f"{LINK}&lang=es")
    wait_until_kept(app, IMAGE)
    app = come_back(app).open("#/maze?size=0&lang=en", "error")
    expect(app.alert).to_contain_text("That maze is too small")


def test_a_spoiled_image_gives_a_plain_start_and_is_replaced(new_app):
    app = new_app().open(LINK)
    for fault, change in SPOILED_IMAGES.items():
        spoil(app, IMAGE, change)
        app = come_back(app).open("#/maze?size=8&seed=new")
        assert app.code == make_maze(size=8, seed="new")["code"], fault
        given = [] if change == OF_ANOTHER_RELEASE else ["given"]
        assert images_of(app) == [*given, "taken"], fault


@pytest.mark.parametrize("mode", ["", "&mode=watch&step=40"])
def test_a_recent_link_is_drawn_before_python_starts(new_app, server, mode):
    app = new_app().open(LINK + mode)
    picture = app.picture()
    wait_until_kept(app, ["maze", f"en {LINK}{mode}"])
    app = come_back(app)
    release = open_without_python(app, server, LINK + mode)
    expect(app.canvas).to_be_visible()
    assert app.state == "loading"
    release()
    assert app.settle().picture() == picture


def test_a_recent_game_is_played_before_python_starts_and_goes_on(new_app, server):
    app = new_app().open(f"{LINK}&mode=play")
    wait_until_kept(app, ["rules", f"en {app.link}"])
    app = come_back(app)
    release = open_without_python(app, server, f"{LINK}&mode=play")
    news = app.page.locator(".caption").get_by_role("status")
    at_the_start = news.inner_text()
    app.page.keyboard.press("ArrowRight" if make_maze(LINK)["solution"][1] == 1 else "ArrowDown")
    expect(news).not_to_have_text(at_the_start)
    moved = news.inner_text()
    assert app.state == "loading"
    release()
    assert app.settle() and news.inner_text() == moved


def test_a_link_with_no_seed_is_not_drawn_from_before(new_app):
    app = new_app().open("#/maze?size=9")
    before = app.link
    wait_until_kept(app, ["maze", f"en {before}"])
    assert come_back(app).open("#/maze?size=9").link != before


def test_a_spoiled_maze_is_never_shown(new_app, server):
    app = new_app().open(LINK)
    for fault, change in SPOILED_MAZES.items():
        spoil(app, MAZE, change)
        app = come_back(app)
        release = open_without_python(app, server, LINK)
        assert app.page.locator(".maze-frame").count() == 0, fault
        release()
        assert app.settle().code == make_maze(LINK)["code"]


def test_a_students_code_cannot_replace_the_image(new_app):
    app = new_app().open(LINK)
    spoil(app, IMAGE, "(record) => ({ ...record, isOurs: true })")
    app = write(come_back(app).open("#/lab"), SENDS_AN_IMAGE).click("Run")
    expect(result(app)).to_contain_text("it was sent")
    spoil(app, IMAGE, "(record) => { window.isOurs = record.isOurs; return record }")
    assert app.page.evaluate("isOurs")
