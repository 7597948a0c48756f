"""Clue ladders on screen, and editing ladders in Print's preview."""

from playwright.sync_api import expect

from mazeladder.jobs import finish
from mazeladder.ladder.asked_for import with_puzzle
from mazeladder.ladder.clued.ladder import ClueLadder
from mazeladder.links.link import write_link
from tests.browser.test_own_lists import LONG_LIST, choose_file, save
from tests.browser.test_print_tab import downloaded, fields, paste, printed, texts

PETS = write_link("ladder", ClueLadder.of_words(["cat", "cot", "dot", "dog"], 6, {}).to_fields())


def advice(app):
    return app.page.locator(".advice").get_by_role("status")


def test_a_clue_ladder_is_played_and_the_next_child_starts_afresh(app):
    app.open(PETS)
    expect(app.page.get_by_role("heading", name="Furry friends")).to_be_visible()
    expect(app.enter("Next word", "cut").alert).to_contain_text("read the clue again")
    app.enter("Next word", "cot").enter("Next word", "dot")
    expect(app.page.locator("#clue")).to_contain_text("Change the last letter.A pet that barks")
    expect(app.page.locator("#clue svg")).to_be_visible()
    assert app.violations_in_both_themes() == [] and not app.scrolls_sideways()
    assert app.enter("Next word", "dog").ladder() == ["cat", "cot", "dot", "dog"]

    app.open("#/ladder").open(PETS)
    assert app.ladder() == [] and app.violations() == []
    assert len(app.click("Show the finished ladder").ladder()) == 4
    assert app.open("#/ladder").open(PETS).click("Start afresh").ladder() == ["cat"]
    assert len(app.click("Give up").ladder()) == 4
    assert app.click("Find ladders").ladder()[0] == "cold"


def test_the_next_puzzle_is_like_the_one_from_the_sheet(app):
    chosen = fields(app.open(PETS).click("Puzzles").click("New puzzle"))
    assert chosen["age"] == "6" and chosen["clued"] not in PETS


def test_a_hint_gives_a_clue_survives_a_reload_and_counts_once(app):
    app.open("#/ladder?from=cat&to=dot&mode=play").click("Hint")
    expect(advice(app)).to_contain_text("Clue: A small bed")
    app.page.reload()
    expect(advice(app.settle())).to_contain_text("Clue: A small bed")
    app.click("Hint").click("Hint").enter("Next word", "cot").click("Undo").click("Hint")
    expect(advice(app)).to_have_text("Try “cot”.")
    app.enter("Next word", "cot").enter("Next word", "dot")
    expect(app.page.get_by_text("You used 2 hints.")).to_be_visible()


def test_a_rung_shows_its_meaning_but_not_in_another_language(app):
    def meanings():
        notes = "all => all.map(rung => getComputedStyle(rung, '::before').content)"
        return app.page.locator(".ladder li").evaluate_all(notes)

    app.open("#/ladder?from=pan&to=pin")
    assert meanings()[0] == '"You fry an egg in this."'
    app.open("#/ladder?from=pan&to=pon&words=pan,pon,gato,cama")
    assert meanings() == ["none", "none"]


def test_the_page_chooses_the_same_clue_ladder_as_the_command(app):
    app.open("#/ladder").click("Puzzles").click("With clues")
    app.page.get_by_role("dialog").get_by_label("Age").select_option("10")
    chosen = finish(with_puzzle({"kind": "clue", "age": "10", "seed": "apple"}))
    assert fields(app.settle().enter("Seed", "apple")) == chosen


def test_a_teacher_edits_the_preview_and_her_link_keeps_it(app):
    app.open("#/print?count=2&seed=a").click("Clue ladders").choose("Age", "6")
    second = fields(app)["puzzles"].split(",")[1]
    app.click("Edit ladder 1").field("Words").fill("cat cot dog")
    expect(app.alert).to_contain_text("“cot” to “dog” breaks the rule")
    app.click("Save").click("Close").click("Edit ladder 1")
    expect(app.field("Words")).to_have_value("cat cot dog")
    app.field("Words").fill("cat cot cog")
    app.field("Clue for “cog”").fill("<b>Teeth</b>")
    assert app.settle().violations_in_both_themes() == [] and not app.scrolls_sideways()
    app.click("Save").click("Edit ladder 2").click("Swap for another")
    first, swapped = fields(app)["puzzles"].split(",")
    assert first == "cat_cot_cog" and swapped != second
    app.click("Type your own ladder").enter("Words", "hen pen pin")
    assert app.violations() == []
    edited = fields(app)["puzzles"]
    assert fields(app.click("Mazes").click("Clue ladders"))["puzzles"] == edited

    link = app.link
    app.open("#/maze?size=2").open(link)
    for pdf in (downloaded(app), printed(app)):
        assert "<b>Teeth</b>" in texts(pdf)[0] and "hen – pen – pin" in texts(pdf)[-1]
    loaded = "[...document.fonts].map(face => `${face.family} ${face.status}`)"
    assert app.page.evaluate(loaded) == ["LadderLetters loaded"] * 2


def test_print_takes_a_long_list_and_sharing_says_that_its_file_must_go_too(app):
    app.open("#/print?kind=ladders&count=2&seed=a").more_options()
    choose_file(app, "Course.txt", LONG_LIST)
    save(app)
    assert set(fields(app)["puzzles"].replace(",", "_").split("_")) <= {*LONG_LIST.decode().split()}
    expect(app.click("Share").page.get_by_role("dialog")).to_contain_text("Send its file too")
    with app.page.expect_download() as download:
        app.click("Save the list’s file")
    assert download.value.suggested_filename == "Course.txt"


def test_a_table_of_meanings_makes_ladders_of_its_words(app):
    app.open("#/print?kind=clue-ladders&count=2&seed=a").more_options()
    paste(app, "Clues", "Word\tMeaning\nstem\tIt holds up a flower\nphloem\tIt carries sugar")
    sheet = texts(downloaded(app.click("Put these clues’ words in the blanks")))[0]
    assert "It holds up a flower" in sheet and "It carries sugar" in sheet


def test_a_spelling_list_keeps_its_capitals_through_the_picker(app):
    app.open("#/print?kind=clue-ladders&seed=a")
    paste(app, "Spelling words", "1. Priya\n2. hen\n3. Monday")
    app.click("Open a file or table of words").click("Use 3 words")
    expect(app.field("Spelling words")).to_have_value("Priya\nhen\nMonday")
    assert "Priya" in texts(downloaded(app))[0]


def test_a_term_goes_through_the_picker_and_one_week_is_edited_and_saved(app):
    app.open("#/print?kind=clue-ladders&seed=a&title=3B")
    paste(app, "Names", "Amy\nBen")
    paste(app, "Spelling words", "Week 1\tWeek 2\ncat\tship\nhen\tshop")
    app.click("Open a file or table of words").click("Use 2 weeks")
    headings = [text.splitlines()[0] for text in texts(downloaded(app))]
    assert [heading.split()[3] for heading in headings] == [*"112212"]
    first = fields(app)["puzzles"].split(";")[0]
    app.button("Edit ladder 1").last.click()
    app.settle().enter("Words", "hop shop ship").choose("Week", "Week 2")
    assert fields(app)["puzzles"] == f"{first};hop_shop_ship" and app.violations() == []
    assert len(downloaded(app)) == 3
    expect(app.page.get_by_text("3B-Week-2.pdf")).to_be_visible()
