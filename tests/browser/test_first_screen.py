import gzip
import re

import pytest
from playwright.sync_api import expect

from mazeladder import make_maze
from tests.browser.server import SITE


def test_a_maze_is_drawn_before_python_and_early_presses_are_kept(new_app, server):
    release = server.hold_back("worker-", ".wasm", ".data", "python-", "pyodide")
    app = new_app()
    app.page.goto(app.url)
    expect(app.canvas).to_be_visible()
    app.page.wait_for_function("() => document.querySelector('canvas').toDataURL().length > 12000")
    assert app.code == make_maze(app.link)["code"]
    sent = [path for path in server.requests if not any(part in path for part in server.faults)]
    files = [SITE / (path.removeprefix("/school/mazes/") or "index.html") for path in sent]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) < 200_000
    for name in ("Round", "Easy", "Sea", "Play"):
        app.button(name).click()
    assert app.state == "loading"
    release()
    expect(app.button("Hint")).to_be_visible()
    assert re.search("shape=circle&size=5&.*palette=ocean.*&mode=play", app.settle().link)


def test_a_finger_on_the_maze_begins_the_game_or_scrolls_the_page(new_app, server):
    release = server.hold_back("worker-", ".wasm", ".data", "python-", "pyodide")
    app = new_app(viewport={"width": 390, "height": 720}, has_touch=True, is_mobile=True)
    screen = app.page.context.new_cdp_session(app.page)

    def drag(across, down, by):
        box = app.canvas.bounding_box()
        x, y = box["x"] + across * box["width"], box["y"] + down * box["height"]
        for step in range(6):
            kind, point = "touchMove" if step else "touchStart", {"x": x, "y": y + step * by / 5}
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    app.page.goto(app.url)
    app.page.wait_for_function("() => document.querySelector('canvas')?.toDataURL().length > 12000")
    app.canvas.tap()
    assert app.state == "loading"
    release()
    expect(app.button("Hint")).to_be_visible()

    app.open("#/maze?size=10&seed=a")
    drag(0.2, 0.15, by=80)
    expect(app.button("Hint")).to_be_visible()

    app.open("#/maze?size=10&seed=a&solve=1").canvas.tap()
    assert "mode=play" not in app.settle().link
    app.open("#/maze?size=10&seed=a")
    drag(0.5, 0.7, by=-100)
    app.page.wait_for_function("() => scrollY > 0")
    assert "mode=play" not in app.settle().link


@pytest.mark.parametrize("is_phone", [False, True], ids=["laptop", "phone"])
def test_the_best_of_the_site_is_two_clicks_away(app, is_phone):
    if is_phone:
        app.on_a_phone()
    assert "shape=circle" in app.open().click("Round").link
    expect(app.canvas).to_be_in_viewport()
    app.open("#/").click("Your name").enter("Type a name", "Zoë")
    expect(app.button("Your name")).to_have_attribute("aria-pressed", "true")
    assert "mask=" in app.settle().link
    app.open("#/").page.get_by_role("button", name="Today’s ladder").click()
    expect(app.settle().field("Next word")).to_be_visible()
    app.open("#/").click("Lessons")
    expect(app.page.get_by_role("heading", name="union-find")).to_be_in_viewport()
    app.open("#/").click("Worksheets")
    expect(app.page.locator(".warning")).to_have_count(0)
    with app.page.expect_download() as download:
        app.button("Download PDF").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")


def test_every_picture_is_in_sight_on_a_laptop_and_does_what_it_shows(app):
    app.open()
    for tile in app.page.locator(".gallery button, .doors button").all():
        expect(tile).to_be_in_viewport(ratio=1)
    for name, field in [
        ("Hexagons", "shape=hex"),
        ("Triangles", "shape=triangle"),
        ("Space", "palette="),
        ("Bridges", "weave=50"),
        ("Starter", "size=5x5"),
    ]:
        assert field in app.click(name).link
        expect(app.button(name)).to_have_attribute("aria-pressed", "true")
    assert "reveal=cat" in app.click("Hidden picture").click("Cat").link
    assert "reveal" not in app.click("Round").link


def test_the_ladder_tab_offers_a_puzzle_and_print_a_pictured_sheet(app):
    for name in ("A new ladder", "A clue ladder"):
        expect(app.open("#/ladder?from=cat&to=cot").button(name)).to_be_in_viewport()
        expect(app.click(name).field("Next word")).to_be_visible()
    assert "shape=circle" in app.open("#/print?count=1").click("Round mazes").link
    assert "circle" not in app.click("First mazes").link
    assert "level=starter" in app.link


def test_a_name_is_still_there_after_another_shape(app):
    named = app.open("#/maze?seed=a").click("Your name").enter("Type a name", "Amelia").code
    assert app.click("Round").click("Your name").click("Use it").code == named
    app.click("Your name").page.go_back()
    expect(app.page.get_by_role("dialog")).to_have_count(0)


def test_the_pictures_undo_a_hidden_picture_and_a_lessons_faulty_algorithm(app):
    assert "reveal" not in app.open("#/maze?seed=a&reveal=cat").click("Hidden picture").link
    assert "algo=kruskal&" in app.open("#/maze?seed=a&algo=smash").click("Easy").link


def test_leaving_a_ladder_game_goes_back_to_the_words_that_were_looked_up(app):
    looked_up = app.open("#/ladder?from=head&to=tail").link
    assert app.click("A clue ladder").click("Leave").link == looked_up
