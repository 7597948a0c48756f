import re

import pytest
from playwright.sync_api import expect

from mazeladder import make_maze
from tests.browser.pixels import SeenMaze

KEYS = {"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight"}
KEYS |= {"up-left": "q", "up-right": "e", "down-left": "z", "down-right": "c"}


def status(app):
    return app.page.locator(".caption").get_by_role("status")


def follow_a_hint(app):
    app.page.keyboard.press("h")
    app.page.keyboard.press(KEYS[re.match(r"Go (\S+)\.", status(app).inner_text())[1]])


def test_every_shape_can_be_finished_by_keyboard_without_sight(app):
    for fields in [
        "size=5",
        "size=5&shape=hex&braid=100",
        "size=7x4&shape=triangle",
        "size=4&shape=circle&ends=centre",
        "size=7&mask=heart",
    ]:
        link = f"#/maze?{fields}&seed=keys&mode=play"
        best = len(make_maze(link)["solution"]) - 1
        app.open(link)
        expect(app.button("Solve").or_(app.button("Watch"))).to_have_count(0)
        for _ in range(best):
            follow_a_hint(app)
        expect(app.page.locator(".finish")).to_contain_text("Nobody could do it in fewer")
        expect(app.page.locator(".score")).to_contain_text(f"Steps {best}Best possible {best}")
    assert "solve=1" in app.click("Solve").link


def test_a_drag_draws_a_trail_that_retracts_and_stops_at_walls(app):
    link = "#/maze?size=8x6&seed=drag&mode=play"
    way = make_maze(link)["solution"]
    seen = SeenMaze(app.open(link).picture(), 8, 6)
    box, mouse = app.canvas.bounding_box(), app.page.mouse
    expect(status(app)).to_contain_text("Row 1, column 1. Open: ")
    app.page.keyboard.press("ArrowLeft")
    expect(status(app)).to_contain_text("You cannot go left.")

    def drag(cells):
        for cell in cells:
            x, y = seen.between(cell, cell)
            mouse.move(box["x"] + x + 15, box["y"] + y - 15)

    drag(way[:1])
    mouse.down()
    drag(way[:7] + way[5:2:-1])
    seen.picture = app.picture()
    assert seen.blue_cells() == set(way[:3])  # The player's dot has a pale middle.
    expect(app.page.locator(".score")).to_contain_text("Steps 9")
    drag(way[3::2] + way[-1:])  # cutting corners
    mouse.up()
    expect(app.page.get_by_text("You made it!")).to_be_visible()
    expect(app.click("Start again").page.locator(".score")).to_contain_text("Steps 0")
    follow_a_hint(app)
    app.page.get_by_role("link", name="Ladder").click()
    app.settle().page.get_by_role("link", name="Maze").click()
    expect(app.settle().page.locator(".score")).to_contain_text("Steps 1")
    assert "mode" not in app.click("Give up").link
    expect(app.button("Solve")).to_be_visible()


def test_a_big_maze_zooms_and_pans_and_keeps_its_zoom(app):
    app.open("#/maze?seed=zoom")
    expect(app.button("Zoom in")).to_have_count(0)
    whole = app.open("#/maze?size=100&seed=zoom").picture()
    near = app.click("Zoom in").picture()
    assert near != whole
    assert app.click("Solve").click("Solve").picture() == near
    app.canvas.press("ArrowLeft")
    assert app.settle().picture() != near
    app.page.mouse.move(500, 400)
    app.page.mouse.down()
    app.page.mouse.move(420, 400, steps=4)
    app.page.mouse.up()
    assert app.settle().picture() == near
    assert app.click("Fit").picture() == whole
    app.page.mouse.move(500, 400)
    app.page.mouse.wheel(0, -200)
    expect(app.page.locator("[data-zoom=in]")).to_be_visible()


def test_fingers_pinch_and_the_view_follows_the_player(new_app):
    app = new_app(viewport={"width": 390, "height": 844}, has_touch=True)
    app.open("#/maze?size=60&seed=zoom")
    touchscreen = app.page.context.new_cdp_session(app.page)
    for kind, xs in [("Start", (180, 220)), ("Move", (150, 250)), ("Move", (90, 300)), ("End", ())]:
        points = [{"x": x, "y": 250} for x in xs]
        touchscreen.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
        )
    expect(app.page.locator("[data-zoom=in]")).to_be_visible()

    app.open("#/maze?size=60x1&seed=zoom&mode=play")
    for _ in range(40):
        app.page.keyboard.press("ArrowRight")
    picture = app.settle().picture()
    row = [picture.getpixel((x, picture.height // 2)) for x in range(picture.width)]
    front = max(x for x, (red, _, blue) in enumerate(row) if blue - red > 100)
    assert 0.5 < front / picture.width < 0.85


def test_a_finger_can_trace_the_way(new_app):
    link = "#/maze?size=6&seed=finger&mode=play"
    app = new_app(has_touch=True, viewport={"width": 390, "height": 844}).open(link)
    seen, box = SeenMaze(app.picture(), 6, 6), app.canvas.bounding_box()
    screen = app.page.context.new_cdp_session(app.page)
    for index, cell in enumerate(make_maze(link)["solution"]):
        x, y = seen.between(cell, cell)
        touch = {"touchPoints": [{"x": box["x"] + x, "y": box["y"] + y}]}
        screen.send(
            "Input.dispatchTouchEvent", touch | {"type": "touchMove" if index else "touchStart"}
        )
    expect(app.page.locator(".finish")).to_be_visible()


def dot(app):
    """Where the player is on the screen, in a corridor that runs across the middle."""
    picture, box = app.settle().picture(), app.canvas.bounding_box()
    row = [picture.getpixel((x, picture.height // 2)) for x in range(picture.width)]
    front = max(x for x, (red, _, blue) in enumerate(row) if blue - red > 100)
    return box["x"] + front - 9, box["y"] + box["height"] / 2


def test_in_a_zoomed_game_a_continuous_drag_goes_only_as_far_as_the_finger(app):
    app.on_a_phone().open("#/maze?size=60x1&seed=zoom&mode=play")
    for _ in range(20):  # The dot is now where the view begins to follow it.
        app.page.keyboard.press("ArrowRight")
    screen, cell = app.page.context.new_cdp_session(app.page), 32
    for steps in (21, 22):
        x, y = dot(app)
        for moved in range(cell + 1):
            kind, point = "touchMove" if moved else "touchStart", {"x": x + moved, "y": y}
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect(app.page.locator(".score")).to_contain_text(f"Steps {steps}Best")
        assert abs(dot(app)[0] - x) <= 2  # The view catches up once the finger has lifted.


@pytest.mark.parametrize(("width", "height"), [(390, 720), (720, 390), (844, 390)])
def test_the_first_game_fits_a_phone_and_can_be_left_unsolved(app, width, height):
    app.page.set_viewport_size({"width": width, "height": height})
    code = app.open().code
    app.click("Play")
    expect(app.button("Zoom in")).to_have_count(0)  # So Finish is on the canvas.
    for part in (app.canvas, app.page.locator(".pad"), app.button("Hint"), app.button("Leave")):
        expect(part).to_be_in_viewport(ratio=1)
    assert app.click("Leave").code == code
    expect(app.button("Solve")).to_have_attribute("aria-pressed", "false")


def test_letter_keys_go_by_position(app):
    app.open("#/maze?size=9x1&seed=a&mode=play")
    keyboard = app.page.context.new_cdp_session(app.page)
    # Russian for D and D, French for A, and then the French key that is marked A.
    for key, code, column in [("в", "D", 2), ("В", "D", 3), ("q", "A", 2), ("a", "Q", 2)]:
        for kind in ("keyDown", "keyUp"):
            keyboard.send(
                "Input.dispatchKeyEvent", {"type": kind, "key": key, "code": f"Key{code}"}
            )
        expect(status(app)).to_contain_text(f"column {column}.")


def test_a_game_survives_a_reload(app):
    app.open("#/maze?size=6&seed=a&mode=play")
    for _ in range(3):
        follow_a_hint(app)
    app.page.keyboard.press("Backspace")
    whereabouts = re.search("Row .*", status(app).inner_text())[0]
    app.page.reload()
    expect(app.settle().page.locator(".score")).to_contain_text("Steps 4")
    expect(status(app)).to_have_text(whereabouts)
    assert SeenMaze(app.picture(), 6, 6).blue_cells() == set(make_maze(app.link)["solution"][:2])


def test_a_far_tap_runs_along_a_corridor_but_solves_nothing(app):
    for size, x, y, is_won in (("4", 0.72, 0.85, False), ("9x1", 0.95, 0.5, True)):
        box = app.open(f"#/maze?size={size}&seed=trail-2k&mode=play").canvas.bounding_box()
        app.canvas.click(position={"x": x * box["width"], "y": y * box["height"]})
        expect(app.page.locator(".score")).not_to_contain_text("Steps 0")
        assert app.settle().page.locator(".finish").is_visible() == is_won
