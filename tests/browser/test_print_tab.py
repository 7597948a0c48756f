import shutil

import pypdfium2
import pytest
from playwright.sync_api import expect

from mazeladder.links.link import read_link
from tests.browser.server import SITE
from tests.golden import GOLDEN_PRINT

A4, LETTER = (595.3, 841.9), (612, 792)
MARKUP = "<b>Ann</b> & <script>"


def downloaded(app):
    with app.page.expect_download() as download:
        app.click("Download PDF")
    return pypdfium2.PdfDocument(download.value.path().read_bytes())


def printed(app):
    return pypdfium2.PdfDocument(app.page.pdf(prefer_css_page_size=True, print_background=True))


def texts(pdf):
    return [page.get_textpage().get_text_range() for page in pdf]


def previews(app):
    return app.page.get_by_role("list", name="Pages").get_by_role("img")


def fields(app):
    return read_link(app.link).fields


def paste(app, label, text, state="ready"):
    app.field(label).fill(text)
    app.field(label).blur()
    return app.settle(state)


def test_thirty_mazes_with_keys_in_two_clicks_from_the_single_file(new_app, tmp_path):
    app = new_app(offline=True, locale="en-US")
    app.url = shutil.copy(SITE / "mazes-and-ladders.html", tmp_path / "copy.html").as_uri()
    app.open().page.get_by_role("link", name="Print").click()
    pdf = downloaded(app.settle())
    assert len(set(fields(app)["puzzles"].split(","))) == 30
    assert len(pdf) == previews(app).count() > 30
    assert pdf[0].get_size() == pytest.approx(LETTER, abs=1)
    assert previews(app).first.evaluate("image => image.decode().then(() => true)")
    assert len(printed(app)) == len(pdf)


def test_the_browser_prints_what_the_pdf_holds_and_nothing_else(new_app):
    app = new_app(locale="en-GB", color_scheme="dark").open("#/print?count=3&seed=a").more_options()
    assert app.field("Paper").input_value() == "a4"
    for paper, size in (("letter", LETTER), ("a4", A4)):
        sheets, pdf = printed(app.choose("Paper", paper)), downloaded(app)
        assert len(sheets) == len(pdf)
        for sheet, page in zip(sheets, pdf, strict=True):
            assert sheet.get_size() == pytest.approx(size, abs=1.5)
            ink = [
                each.render().to_pil().convert("L").point(lambda grey: grey < 200).getbbox()
                for each in (sheet, page)
            ]
            assert ink[0] == pytest.approx(ink[1], abs=4)


def test_puzzles_stay_until_a_change_calls_for_new_ones(app):
    app.open("#/print?count=4&seed=a").more_options()
    link, whole = app.link, texts(downloaded(app))
    app.enter("Reprint only", "3")
    assert 0 < len(lost := texts(downloaded(app))) < len(whole)
    assert lost[0] == whole[2]
    assert texts(downloaded(app.open(link))) == whole
    app.open("#/print?count=2&seed=a&puzzles=91_9x9,5_9x9").choose("On each page", "2")
    assert fields(app)["puzzles"] == "91_9x9,5_9x9"
    assert fields(app.choose("Level", "hard"))["puzzles"] != "91_9x9,5_9x9"
    assert fields(app.click("New set"))["seed"] != "a"
    assert "size" not in fields(app.choose("Shape", "hex"))
    app.enter("How many", "501", "error")
    expect(app.alert).to_contain_text("500")


def test_names_get_a_sheet_each_and_stay_out_of_the_link(app):
    app.open("#/print?count=5&seed=a&keys=0").more_options().enter("Title", MARKUP)
    app.field("Names").fill("Zoë <i>Q</i>\n\nOmar\n")  # and straight to Download PDF
    for first, second in (texts(downloaded(app)), texts(printed(app))):
        assert "Zoë <i>Q</i>" in first
        assert "Omar" in second
        assert MARKUP in first
    stored = app.page.evaluate("JSON.stringify([location.href, history.state, localStorage])")
    assert "Omar" not in stored
    paste(app, "Names", "Мария")
    assert "Мария" in texts(downloaded(app))[0]
    assert "Мария" in texts(printed(app))[0]


def test_ladders_take_spelling_words_and_clues(app):
    app.open("#/print?count=2&seed=a").click("Word ladders").more_options()
    paste(app, "Spelling words", "cold\nwarm\nrhythm")
    expect(app.button("Clue ladders")).to_have_attribute("aria-pressed", "true")
    paste(app, "Clues", "no colon", "error")
    expect(app.field("Clues")).to_have_value("no colon")
    paste(app, "Clues", "cold: <b>hint</b>")
    assert "<b>hint</b>" in "".join(texts(downloaded(app)))


def test_a_pasted_list_is_used_without_leaving_its_box(app):
    box = app.open("#/print?kind=clue-ladders&count=1&seed=a").field("Spelling words")
    box.evaluate("""box => {
        box.value = "Week 1: cat, hat\\nWeek 2: dog, log";
        box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
    }""")
    expect(app.field("Week")).to_be_visible()


def test_golden_print_links_give_the_same_puzzles_in_the_page(app):
    for link, codes in GOLDEN_PRINT.items():
        app.open(link.replace("&only=key-3", ""))
        app.page.evaluate("dispatchEvent(new Event('beforeprint'))")
        on_paper = app.page.locator(".printout text").all_text_contents()
        found = [text.split()[1] for text in on_paper if text.startswith("Code ")]
        assert list(dict.fromkeys(found)) == codes
