import pytest
from playwright.sync_api import expect

from mazeladder import make_maze
from tests.browser.pixels import SeenMaze
from tests.golden import GOLDEN


def test_a_first_visit_shows_a_maze_and_names_it(app):
    app.open()
    assert make_maze(app.link)["link"] == app.link
    assert make_maze(app.link)["code"] == app.code
    assert app.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_golden_links_give_the_same_mazes_in_the_page(app):
    assert {link: app.open(link).code for link in GOLDEN} == GOLDEN


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_the_pixels_agree_with_the_wall_list(new_app, ratio):
    app = new_app(device_scale_factor=ratio)
    for columns, rows in [(20, 15), (2, 1), (3, 7), (7, 3), (40, 30)]:
        link = f"#/maze?size={columns}x{rows}&seed=pixels"
        maze = make_maze(link)
        seen = SeenMaze(app.open(link).picture(), columns, rows)
        assert seen.walls() == maze["walls"]
        assert seen.gaps() == [(0.5, 0), (columns - 0.5, rows)]
        assert seen.blue_cells() == set()
        solved = SeenMaze(app.click("Solve").picture(), columns, rows)
        assert solved.blue_cells() == set(maze["solution"])


def test_back_forward_and_reload_follow_the_address(app):
    first = app.open("#/maze?size=6&seed=one").code
    second = app.click("New maze").code
    third = app.enter("Across", "9").code
    assert "size=9x6" in app.link
    assert len({first, second, third}) == 3
    for move, code in [("go_back", second), ("go_back", first), ("go_forward", second)]:
        getattr(app.page, move)()
        assert app.settle().code == code
    expect(app.field("Across")).to_have_value("6")
    app.click("Solve").page.reload()
    assert app.settle().code == second
    expect(app.button("Solve")).to_have_attribute("aria-pressed", "true")


def test_a_shared_link_opens_the_same_maze_in_a_fresh_profile(new_app):
    teacher = new_app(permissions=["clipboard-read", "clipboard-write"]).open()
    teacher.more_options().enter("Seed", "Class 5’s <b>maze</b> & more")
    expect(teacher.page.locator(".caption")).to_contain_text("class 5's <b>maze</b> & more")
    teacher.click("Share")
    expect(teacher.page.get_by_text("Link copied")).to_be_visible()
    pupil = new_app()
    pupil.page.goto(teacher.page.evaluate("navigator.clipboard.readText()"))
    assert pupil.settle().picture() == teacher.picture()


def test_a_bad_link_gets_its_message_and_the_page_stays_usable(app):
    for link, message in [
        ("#/maze?size=5000x5000", "2,000"),
        ("#/maze?size=2000x2000", "1,000,000"),
        ("#/maze?size=%3Cb%3E", "“<b>” is not a size"),
        ("#/maze?seed=%E8%BF", "damaged"),
        ("#/maze?seed=a&v=9", "too old"),
        ("#/mze?seed=a", "not a maze link"),
    ]:
        expect(app.open(link, "error").alert).to_contain_text(message)
        expect(app.canvas).to_have_count(0)
        assert app.click("New maze").code == make_maze(app.link)["code"]
        expect(app.alert).to_have_count(0)


def test_a_bad_size_keeps_the_maze_and_what_was_typed(app):
    code = app.open("#/maze?seed=a").code
    expect(app.enter("Down", "9999", "error").alert).to_contain_text("2,000")
    expect(app.field("Down")).to_have_value("9999")
    assert app.code == code == make_maze(app.link)["code"]
    assert "size=20x9" in app.enter("Down", "9").link


def test_long_work_shows_progress_and_can_be_cancelled(app):
    link = app.open("#/maze?seed=a").link
    app.page.evaluate("location.hash = '#/maze?size=1000&seed=b'")
    expect(app.page.get_by_role("progressbar", name="Making the maze")).to_be_visible()
    assert app.click("Cancel").link == link
    assert app.click("Solve").code == make_maze(link)["code"]


def test_a_stale_answer_never_replaces_a_newer_one(app):
    app.open("#/maze?seed=a")
    app.page.evaluate("location.hash = '#/maze?size=300&seed=slow'")
    expect(app.page.locator("progress")).to_be_attached()
    quick = app.open("#/maze?size=4&seed=quick").link
    # Larger than the abandoned maze, which would have finished by the time that this has.
    app.open("#/maze?size=320&seed=slower").page.go_back()
    assert app.settle().link == quick
