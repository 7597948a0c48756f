"""What the first release stored opens whole. Its Lab drafts are in test_lab_links.py."""

from playwright.sync_api import expect

GAME = "#/ladder?from=cold&to=warm&words=full&mode=play&v=1"
NOTES = {
    f"mazeladder-ladder-game-v1-{GAME}": {"climbed": ["cord"], "hints": 1},
    "mazeladder-setting-v1-public-address": {"address": "example.org/mazes"},
}
KEY = "3cfd99cdb17eb28a"
STORE = """([notes, key]) => new Promise((resolve) => {
    for (const name in notes) localStorage.setItem(name, JSON.stringify(notes[name]));
    const record = { key, name: "Pets", count: 3, text: new Blob(["cat\\ncut\\nhut\\n"]) };
    const opening = indexedDB.open("mazeladder-word-lists");
    opening.onupgradeneeded = () => opening.result.createObjectStore("records");
    opening.onsuccess = () => {
        const writing = opening.result.transaction("records", "readwrite");
        writing.objectStore("records").put({ version: 1, record }, key);
        writing.oncomplete = () => resolve(opening.result.close());
    };
})"""


def test_a_list_a_game_and_the_public_address(app):
    app.page.goto(app.url + "notices.txt")  # Of the same origin, but it does not start the site.
    app.page.evaluate(STORE, [NOTES, KEY])
    app.page.goto(app.url + GAME)
    assert app.settle().ladder() == ["cold", "cord"]
    link = f"#/ladder?from=cat&to=hut&words=Pets~{KEY}&v=1"
    assert app.open(link).ladder() == ["cat", "cut", "hut"]
    expect(app.click("Share").field("Link")).to_have_value(f"https://example.org/mazes/{link}")
