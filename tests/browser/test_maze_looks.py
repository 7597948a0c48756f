from itertools import pairwise

import pytest
from PIL import Image, ImageChops, ImageDraw
from playwright.sync_api import expect

from mazeladder import make_maze
from mazeladder.links.link import read_link
from mazeladder.maze.bitmap import Bitmap
from tests.browser.pixels import SeenMaze
from tests.browser.test_maze_options import EDITOR, mask_in
from tests.oracles import passage_graph


def colours_in(app):
    return {colour for _, colour in app.picture().getcolors(1 << 24)}


def test_a_look_is_picked_by_its_picture_and_lasts_through_play_watch_and_print(app):
    app.open("#/maze?size=6&seed=a")
    code, forest = app.code, (0x1C, 0x5A, 0x2B)
    app.page.get_by_text("Look and pictures").click()
    expect(app.button("Mouse and cheese").locator("svg")).to_have_count(2)
    app.click("Corridors").click("Thick").click("Forest").click("Mouse and cheese")
    assert app.link.endswith("look=corridors&thickness=thick&palette=forest&theme=mouse&v=1")
    assert app.code == code and forest in colours_in(app)
    assert app.violations_in_both_themes() == [] and not app.scrolls_sideways()
    assert forest in colours_in(app.click("Watch"))
    assert forest in colours_in(app.click("Done").click("Play"))
    expect(app.page.get_by_text("Help the mouse find the cheese.")).to_be_visible()
    app.click("Give up").click("Print it")
    expect(app.page.get_by_role("list", name="Pages").locator("img")).to_have_count(2)
    app.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    on_paper = " ".join(app.page.locator(".printout text").all_text_contents())
    assert code in on_paper and "Help the mouse" in on_paper
    assert "_5x5" in app.choose("Level", "starter").link


def test_print_it_keeps_the_mazes_level(app):
    app.open("#/maze?size=10&seed=a").click("Print it")
    expect(app.field("Level")).to_have_value("easy")


@pytest.mark.parametrize("look", ["look=rounded", "look=corridors", "weave=100"])
def test_the_canvas_shows_the_mazes_own_walls(app, look):
    link = f"#/maze?size=9&seed=a&{look}"
    maze, picture = make_maze(link), app.open(link).picture()
    seen = SeenMaze(picture, 9, 9)
    if look != "look=rounded":  # The outer corridors' walls lie inside the grid's edge.
        half = 0.4 if "look" in look else 0.34
        seen.scale *= 9 / (8 + 2 * half - 0.06)
        seen.left, seen.top = (at - (0.53 - half) * seen.scale for at in (seen.left, seen.top))
        seen.top = picture.height / 2 - 4.5 * seen.scale

    def is_clear(a, b):
        (x1, y1), (x2, y2) = seen.between(a, a), seen.between(b, b)
        return not seen.ink.crop((x1, y1, x2 + 1, y2 + 1)).getbbox()

    touching = [pair for pair in maze["passages"] if pair[1] - pair[0] in (1, 9)]
    assert [pair for pair in maze["passages"] + maze["walls"] if is_clear(*pair)] == touching


def test_a_maze_with_bridges_is_played_under_them(app):
    link = "#/maze?size=7&seed=w&weave=100&theme=rocket"
    way = make_maze(link)["solution"]
    keys = {1: "d", 2: "d", -1: "a", -2: "a", 7: "s", 14: "s", -7: "w", -14: "w"}
    steps = [b - a for a, b in pairwise(way)]
    assert {2, 14, -2, -14} & set(steps)
    app.open(f"{link}&mode=play")
    for step in steps:
        app.page.keyboard.press(keys[step])
    expect(app.page.get_by_text("You reached the finish!")).to_be_visible()


def test_ends_are_placed_by_a_click_and_dropped_when_the_grid_changes(app):
    app.open("#/maze?size=9&seed=a").more_options()
    for button, cell in (("Move Start", 30), ("Move Finish", 62)):
        x, y = SeenMaze(app.picture(), 9, 9).between(cell, cell)
        app.click(button).canvas.click(position={"x": x, "y": y})
        app.settle()
    assert app.link.endswith("start=30&end=62&v=2")
    assert app.code == make_maze(app.link)["code"]
    app.enter("Start cell", "81", "error")
    expect(app.alert).to_contain_text("no cell 81")
    app.enter("Start cell", "4").enter("Across", "5")
    assert "start" not in app.link


def test_a_name_is_hidden_until_it_is_solved(app):
    app.open("#/maze?shape=hex&seed=a&tricky=1").more_options().click("Hide a name or a picture…")
    app.field("Type a name").fill("Hi")
    unsolved = app.click("Use it").picture()
    name = Bitmap.unpack(read_link(app.link).fields["reveal"], "reveal")
    rows = [name.bits[at : at + name.columns] for at in range(0, len(name.bits), name.columns)]
    assert ["".join(" #"[bit] for bit in row) for row in rows] == [
        " ## ## #### ",
        " ## ## #### ",
        " ## ##  ##  ",
        " #####  ##  ",
        " #####  ##  ",
        " ## ##  ##  ",
        " ## ## #### ",
        " ## ## #### ",
        " #     #    ",
        "############",
    ]
    maze = make_maze(app.link)
    shading = ImageChops.difference(unsolved, app.click("Solve").picture()).convert("L")
    seen = SeenMaze(unsolved, maze["columns"], maze["rows"])
    shaded = {cell for cell in passage_graph(maze) if shading.getpixel(seen.between(cell, cell))}
    assert shaded == set(maze["solution"])


def test_a_line_drawing_is_filled_in_and_a_card_gives_its_subject(app, tmp_path):
    sketch = Image.new("RGB", (900, 700), "#d8d4cc")
    with_a_gap = [(120, 600), (100, 600), (100, 200), (800, 200), (800, 600), (135, 600)]
    ImageDraw.Draw(sketch).line(with_a_gap, "#444", 3)
    sketch.save(tmp_path / "sketch.jpg")
    shadow = Image.linear_gradient("L").resize(sketch.size).point(lambda shade: 255 - shade // 3)
    ImageChops.multiply(sketch, shadow.convert("RGB")).save(tmp_path / "photo.jpg")
    icon = Image.new("RGBA", (500, 500))
    ImageDraw.Draw(icon).rounded_rectangle((0, 0, 499, 499), 90, "skyblue")
    ImageDraw.Draw(icon).polygon([(250, 60), (440, 400), (60, 400)], "navy")
    icon.save(tmp_path / "icon.png")
    app.open("#/maze?seed=a").more_options()
    for name, share in (("sketch.jpg", 1), ("photo.jpg", 1), ("icon.png", 0.5)):
        app.click(EDITOR).field("Or open a picture").set_input_files(tmp_path / name)
        bits = mask_in(app.settle().click("Use it")).bits
        assert bits.count(1) / len(bits) == pytest.approx(share, abs=0.05)
    app.click("See the outlines")
    assert app.violations() == []
    assert "mask=dinosaur" in app.click("Dinosaur").link


def test_a_book_is_made_of_sections_and_print_offers_no_faulty_mazes(app):
    app.open("#/print?count=1&level=starter&seed=a&paper=a5").more_options()
    offered = app.field("How it is made").locator("option").all_inner_texts()
    assert "Prim" in offered and not {"Smash any wall", "Kruskal, stopped early"} & set(offered)
    app.click("Word ladders")
    assert "level=easy" in app.link and "a5" not in app.link
    assert "level=starter&per-page=1&paper=a5" in app.click("Mazes").link
    app.open("#/print?kind=book&sections=1 easy hex,1 easy circle&seed=a")
    app.click("Remove section 1").click("Add a section").choose("Kind of section 2", "bridges")
    app.enter("Puzzles in section 2", "0", "error").enter("Puzzles in section 2", "2")
    app.choose("Level of section 1", "starter").choose("Paper", "6x9")
    assert read_link(app.link).fields["sections"] == "1 starter circle,2 easy bridges"
    expect(app.page.get_by_role("list", name="Pages").locator("img")).to_have_count(6)
    assert app.violations_in_both_themes() == [] and not app.scrolls_sideways()
