import json

from PIL import Image
from playwright.sync_api import expect

from mazeladder import draw_maze, make_maze


def saved(app, kind):
    with app.page.expect_download() as download:
        app.button(kind).click()
    return download.value.path()


def choose_file(app, data, kind="text/plain"):
    file = {"name": "maze", "mimeType": kind, "buffer": data}
    app.page.get_by_role("dialog").locator("input[type=file]").set_input_files(file)


def show_open_dialog(app):
    if not app.button("Open a maze").is_visible():
        app.more_options()
    app.click("Open a maze")


def wait_until_opened(app):
    expect(app.page.get_by_role("dialog")).to_have_count(0)
    app.settle()


def test_the_page_saves_what_the_command_writes(app):
    link = "#/maze?size=8x6&seed=a&v=1"
    app.open(link).more_options().click("Save a file")
    assert "solution" not in json.loads(saved(app, "JSON").read_bytes())
    for solve in (False, True):
        app.field("Include the solution").set_checked(solve)
        for kind in ("SVG", "Text"):
            expected = draw_maze(link, format=kind.lower(), solve=solve)
            assert saved(app, kind).read_text("utf-8") == expected
        picture = Image.open(saved(app, "PNG")).convert("RGB")
        colours = {colour: count for count, colour in picture.getcolors(100_000)}
        assert colours[255, 255, 255] > colours[0, 0, 0] > 10_000
        assert (colours[0x1D, 0x56, 0xB8] > 10_000) == solve
    assert json.loads(saved(app, "JSON").read_bytes()) == make_maze(link)


def test_pasted_text_and_files_open_and_a_refusal_loses_nothing(app, tmp_path):
    app.open("#/maze?seed=a&v=1")
    show_open_dialog(app)
    app.field("Or paste a maze").fill("--@\n@?-\n--?")
    app.button("Open").click()
    expect(app.alert).to_contain_text("line 2, column 2")
    expect(app.field("Or paste a maze")).to_have_value("--@\n@?-\n--?")
    (tmp_path / "huge.txt").write_bytes(b"-" * 20_000_001)
    app.page.get_by_role("dialog").locator("[type=file]").set_input_files(tmp_path / "huge.txt")
    expect(app.alert).to_contain_text("20 MB")
    app.field("Or paste a maze").fill("--@\n@--")
    app.button("Open").click()
    wait_until_opened(app)
    assert app.code == make_maze(app.link)["code"]
    assert make_maze(app.link)["solution"] == [0, 1, 4, 5]

    for data in (draw_maze(seed="b").encode("utf-16"), draw_maze(seed="b", format="json").encode()):
        show_open_dialog(app)
        choose_file(app, data)
        wait_until_opened(app)
        assert app.code == make_maze(seed="b")["code"]


def test_a_maze_too_large_for_a_link_is_shared_as_a_file(app):
    fields = {"size": 250, "seed": "a"}
    app.open("#/maze?seed=a&v=1")
    show_open_dialog(app)
    choose_file(app, draw_maze(**fields).encode())
    wait_until_opened(app)
    app.click("Share")
    with app.page.expect_download() as download:
        app.page.get_by_role("dialog").get_by_role("button", name="file").click()
    shared = download.value.path().read_bytes()
    app.click("Close").open("#/maze?seed=b&v=1")
    show_open_dialog(app)
    choose_file(app, shared)
    wait_until_opened(app)
    assert app.code == make_maze(**fields)["code"]


def test_the_preview_swaps_walls_and_moves_the_ends(app):
    show_open_dialog(app.open("#/maze?seed=a&v=1"))
    choose_file(app, b"1 1 0\n0 1 0\n0 1 1\n")
    expect(app.alert).to_contain_text("Perhaps “0” is")
    preview = app.click("Swap wall and corridor").page.get_by_role("application")
    assert app.violations() == []
    preview.press("ArrowRight")
    app.settle().click("Finish")
    side = preview.bounding_box()["width"]
    preview.click(position={"x": side / 2, "y": side * 5 / 6})
    app.settle().button("Open").click()
    wait_until_opened(app)
    assert make_maze(app.link)["solution"] == [1, 4, 7]


def test_our_own_picture_opens_as_the_same_maze(app):
    code = app.open("#/maze?size=14x9&seed=a&braid=40&v=1").code
    app.more_options().click("Save a file").field("Include the solution").check()
    picture = saved(app, "PNG").read_bytes()
    show_open_dialog(app.click("Close").open("#/maze?seed=b&v=1"))
    choose_file(app, picture, "image/png")
    app.page.get_by_role("application").wait_for()
    app.button("Open").click()
    wait_until_opened(app)
    assert app.code == code
