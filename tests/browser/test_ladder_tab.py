from playwright.sync_api import expect

from mazeladder import find_ladder


def test_a_ladder_is_found_marked_and_linked(app):
    app.open("#/maze?seed=a").page.get_by_role("link", name="Ladder").click()
    app.settle().field("From").fill(" HEAD")
    app.enter("To", "Tail ")
    ladder = find_ladder("head", "tail")["ladder"]
    assert app.ladder() == ladder
    assert app.link == "#/ladder?from=head&to=tail&words=full&v=1"
    marked = app.page.get_by_role("list", name="Ladder").locator("mark").all_inner_texts()
    steps = zip("".join(ladder), "".join(ladder[1:]), strict=False)
    assert marked == [after for before, after in steps if before != after]
    app.page.get_by_role("link", name="Maze").click()
    assert "seed=a&" in app.settle().link


def test_rare_words_are_marked_and_an_everyday_ladder_is_beside_them(app):
    app.open("#/ladder?from=black&to=white")
    everyday = find_ladder("black", "white", "common")["ladder"]
    assert app.ladder("Everyday words") == everyday
    assert app.page.get_by_role("listitem", name="a rare word").all_inner_texts() == [
        "cline",
        "chine",
    ]
    assert app.more_options().choose("Word list", "common").ladder() == everyday


def test_four_things_that_go_wrong_have_four_messages(app):
    app.open("#/ladder")
    for start, end, state, message in [
        ("cold", "<i>x", "error", "“<i>x” is not in"),
        ("cold", "hot", "error", "same length"),
        ("cold", "COLD", "error", "same word"),
        ("ocean", "zebra", "ready", "no ladder"),
    ]:
        app.field("From").fill(start)
        expect(app.enter("To", end, state).alert).to_contain_text(message)
        assert app.ladder() == []
