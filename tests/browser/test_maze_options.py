from PIL import Image, ImageDraw
from playwright.sync_api import expect

from mazeladder import make_maze
from mazeladder.links.link import read_link
from mazeladder.maze.bitmap import Bitmap
from tests.oracles import passage_graph

EDITOR = "Name, picture or drawing…"


def mask_in(app):
    return Bitmap.unpack(read_link(app.link).fields["mask"], "mask")


def test_options_travel_in_the_link_and_impossible_ones_are_not_offered(app):
    app.open("#/maze?seed=a&algo=eller").more_options().choose("Shape", "hex")
    assert "shape=hex&size=17x20&algo=kruskal" in app.link
    expect(app.field("How it is made").locator("[value=eller]")).to_have_count(0)
    app.choose("Shape", "circle").enter("Rings", "7").choose("Outline", "ring")
    app.choose("Loops", "50").choose("Start and Finish", "farthest")
    assert app.link.endswith("size=7&algo=kruskal&seed=a&braid=50&ends=farthest&mask=ring&v=1")
    assert app.code == make_maze(app.link)["code"]


def test_a_name_is_shared_as_cells_and_survives_a_new_seed(app, new_app):
    app.open().more_options().click(EDITOR)
    app.field("Type a name").fill("Ava")
    mask = mask_in(app.click("Use it"))
    assert mask.columns > mask.rows > 10
    assert mask_in(app.click("New maze")) == mask
    assert new_app().open(app.link).code == app.code == make_maze(app.link)["code"]


def test_pictures_and_painting(app, tmp_path):
    app.open("#/maze?size=5x4&seed=a").more_options().click(EDITOR)
    cells = app.page.get_by_role("application")
    cells.wait_for()
    app.click("Clear").click("Use it")
    expect(app.alert).to_contain_text("Paint some cells")
    box = cells.bounding_box()
    app.page.mouse.move(box["x"] + 5, box["y"] + 5)
    app.page.mouse.down()
    app.page.mouse.move(box["x"] + box["width"] - 5, box["y"] + 5)
    app.page.mouse.up()
    cells.press("ArrowDown")
    cells.press(" ")
    assert set(passage_graph(make_maze(app.click("Use it").link))) == {0, 1, 2, 3, 4, 9}

    (tmp_path / "notes.png").write_text("not a picture")
    app.click(EDITOR).field("Or open a picture").set_input_files(tmp_path / "notes.png")
    expect(app.alert).to_contain_text("“notes.png” is not a picture")
    for ground, ink in [("white", "gold"), ("black", "white"), ((0, 0, 0, 0), "white")]:
        picture = Image.new("RGBA", (480, 480), ground)
        ImageDraw.Draw(picture).rectangle((40, 40, 439, 239), ink)
        picture.save(path := tmp_path / f"{ink}-on-{ground[0]}.png")
        app.field("Or open a picture").set_input_files(path)
        assert mask_in(app.settle().click("Use it")) == Bitmap(48, 24, bytes([1]) * 48 * 24)
        app.click(EDITOR)


def test_what_is_offered_keeps_up_while_python_is_still_working(app):
    app.open("#/maze?size=8&seed=a&algo=eller").more_options()
    app.field("Across").fill("2000")
    app.field("Down").fill("100")
    app.field("Start and Finish").select_option("farthest")
    app.field("Shape").select_option("hex")
    offered = app.field("How it is made").locator("option").all_inner_texts()
    assert app.state == "working"
    assert app.field("How it is made").input_value() == "kruskal"
    assert "Wilson" in offered and not {"Eller", "Smash any wall"} & set(offered)
    app.click("Cancel")
