import shutil
from datetime import date
from io import BytesIO
from itertools import product

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.browser.app import App
from tests.browser.server import SITE

OURS = ["All words", "Everyday words", *(f"Words for age {age}" for age in (6, 8, 10))]
OURS += ["Spanish words", "Chinese words"]
LONG_LIST = "\n".join(map("".join, product("bdklmnpt", "aeiou", "bdklmnpt", "aeiou"))).encode()
BLOCKED = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"
FULL = "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"


def paste(app, text):
    app.button("Add a list").click()
    app.field("Or paste words").fill(text)


def choose_file(app, name, data):
    app.button("Add a list").click()
    file = {"name": name, "mimeType": "text/plain", "buffer": data}
    app.page.locator("dialog input[type=file]").set_input_files(file)


def save(app, name=""):
    app.field("Name").fill(name)
    app.click("Save and use")


def names(app):
    return app.field("Word list").locator("option")


def preview(app):
    return app.page.get_by_role("list", name="Words read").get_by_role("listitem")


def test_a_pasted_list_is_previewed_and_travels_in_the_link(app, new_app):
    app.open("#/ladder").more_options()
    paste(app, "Word\nCAT\ncot\ncat\ndot\ndog\n???")
    expect(preview(app)).to_have_text(["word", "cat", "cot", "dot", "dog"])
    expect(app.page.get_by_role("list", name="Skipped")).to_contain_text("Line 7")
    app.page.get_by_label("Leave out “word”").check()
    expect(app.page.get_by_text("4 words read. 1 repeat left out.")).to_be_visible()
    assert app.violations() == []
    save(app, "Pets")
    assert app.ladder() == ["cat", "cot", "dot", "dog"]
    app.choose("Add it to", "common").enter("To", "pig")
    assert "words=cat,cot,dot,dog&with=common" in app.link

    friend = new_app().open(app.link).more_options()
    assert friend.ladder() == app.ladder()
    friend.click("Save this list")
    save(friend, "<b>Theirs</b>")
    expect(friend.field("Word list").locator(":checked")).to_have_text("<b>Theirs</b>")


def test_a_long_list_is_kept_and_its_link_names_it(app):
    app.open("#/ladder").more_options()
    choose_file(app, "Course.txt", LONG_LIST)
    save(app)
    app.enter("From", "baba").enter("To", "toto")
    link = app.link
    assert "words=Course~" in link
    app.page.reload()
    assert len(app.settle().ladder()) == 5

    app.more_options().click("My lists")
    assert app.violations() == []
    app.field("Name of Course").fill("Year 4")
    app.field("Name of Course").press("Enter")
    app.page.wait_for_url("**words=Year%204~*")
    with app.page.expect_download() as download:
        app.click("Export")
    assert download.value.suggested_filename == "Year 4.txt"
    app.click("Delete").click("Yes, delete").click("Close")
    expect(names(app)).to_have_count(len(OURS))
    app.page.wait_for_url("**words=full*")

    app.page.goto("about:blank")
    app.open(link, "error").more_options()
    expect(app.alert).to_contain_text("needs the word list “Course”")
    choose_file(app, "Year 4.txt", download.value.path().read_bytes())
    save(app)
    assert len(app.open(link).ladder()) == 5


def test_two_tabs_lose_nothing_and_see_each_other(app):
    other = App(app.page.context.new_page(), app.url)
    for tab, words in ((app, "cat cot"), (other, "pig big")):
        paste(tab.open("#/ladder").more_options(), words)
    save(app, "One")
    save(other, "Two")
    for tab in (app, other):
        expect(names(tab)).to_have_text([*OURS, "One", "Two"])


@pytest.mark.parametrize(
    ("fault", "message"),
    [(BLOCKED, "not allow saving"), (FULL, "is full")],
    ids=["blocked", "full"],
)
def test_a_list_that_cannot_be_kept_works_for_this_visit(app, fault, message):
    app.page.add_init_script(fault)
    app.open("#/ladder").more_options()
    choose_file(app, "Course.txt", LONG_LIST)
    save(app)
    assert app.ladder()[0] == "baba"
    expect(app.alert).to_contain_text(message)
    app.click("My lists").click("Delete").click("Yes, delete")
    expect(app.alert).to_have_count(0)


def test_any_script(app):
    app.open("#/ladder?from=AN%CC%83O&to=amo&words=año,amo")
    assert app.ladder() == ["año", "amo"]
    app.open("#/ladder?from=Straße&to=Strafe&words=Straße,Strafe,Strasse")
    assert app.ladder() == ["straße", "strafe"]

    choose_file(app.more_options(), "词.txt", "学生\n医生\n医师\n老师\n".encode("gb18030"))
    app.page.get_by_label("Try another encoding").select_option("gb18030")
    expect(preview(app)).to_have_text(["学生", "医生", "医师", "老师"])
    save(app)
    app.enter("From", "医生").enter("To", "医师")
    link = app.link
    keyboard = app.page.context.new_cdp_session(app.page)
    for label, sound, word in (("From", "xuesheng", "学生"), ("To", "laoshi", "老师")):
        app.field(label).fill("")
        keyboard.send(
            "Input.imeSetComposition", {"text": sound, "selectionStart": 0, "selectionEnd": 0}
        )
        app.page.keyboard.press("Enter")
        keyboard.send("Input.insertText", {"text": word})
        assert app.settle().link == link
    app.page.keyboard.press("Enter")
    assert app.settle().ladder() == ["学生", "医生", "医师", "老师"]


def test_excel_and_old_encodings_open_in_the_single_file(new_app, tmp_path):
    app = new_app(offline=True)
    app.url = shutil.copy(SITE / "mazes-and-ladders.html", tmp_path / "copy.html").as_uri()
    book, saved = openpyxl.Workbook(), BytesIO()
    for row in (["Word", "Spanish", "Seen"], ["cat", "gato", date.today()], ["dog", "perro", 2.5]):
        book.active.append(row)
    book.create_sheet("Spring").append(["hen", "fox"])
    book.save(saved)
    choose_file(app.open("#/ladder").more_options(), "words.xlsx", saved.getvalue())
    expect(preview(app)).to_have_text(["cat", "dog"])
    app.field("Column 2").check()
    app.field("Row 2").uncheck()
    expect(preview(app)).to_have_text(["dog", "perro"])
    app.choose("Which tab", "Spring")
    expect(preview(app)).to_have_text(["hen", "fox"])

    choose_file(app.click("Close"), "mac.txt", "don’t\rcafé".encode("mac-roman"))
    expect(app.page.get_by_text("it was read as Western")).to_be_visible()
    encodings = app.page.get_by_label("Try another encoding")
    assert encodings.locator("option").count() > 80
    encodings.select_option("mac-roman")
    expect(preview(app)).to_have_text(["don't", "café"])


def test_a_damaged_list_is_skipped_reported_and_kept(app):
    app.open("#/ladder").more_options()
    paste(app, "cat cot")
    save(app, "Whole")
    in_store = """work => new Promise(done => {
        const opening = indexedDB.open("mazeladder-word-lists");
        opening.onsuccess = () => {
            const store = opening.result.transaction("records", "readwrite").objectStore("records");
            work.forEach((value, index) => store.put(value, `damaged ${index}`));
            store.count().onsuccess = event => done(event.target.result);
        };
    })"""
    damaged = [{"version": 1, "record": None}, {"version": 1, "record": {"name": 7}}, None]
    assert app.page.evaluate(in_store, damaged) == 4
    app.page.reload()
    expect(app.settle().page.get_by_text("Skipped 3 saved word lists")).to_be_visible()
    expect(names(app)).to_have_text([*OURS, "Whole"])
    app.more_options().click("My lists").click("Delete").click("Yes, delete")
    expect(names(app)).to_have_text(OURS)
    assert app.page.evaluate(in_store, []) == 3
