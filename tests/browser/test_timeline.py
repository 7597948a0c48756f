import math
import re
from itertools import permutations
from pathlib import Path

import networkx as nx
from playwright.sync_api import expect

from mazeladder import make_maze
from mazeladder.maze.generators import ALGORITHMS
from tests.browser.pixels import SeenMaze


def slider(app):
    return app.page.get_by_role("slider", name="Step")


def press(app, *keys):
    for key in keys:
        app.page.keyboard.press(key)
    return app.settle()


def scene(app):
    pictures = app.page.locator("canvas").evaluate_all("all => all.map(c => c.toDataURL())")
    shapes = app.page.locator(".trees").evaluate_all("all => all.map(t => t.innerHTML)")
    lit = app.page.locator(".code mark").all_inner_texts()
    return pictures, shapes, lit, app.page.locator(".stage").inner_text()


def test_a_step_is_the_same_however_it_was_reached(app):
    for link in [
        "#/maze?size=6x5&seed=a&mode=watch",
        "#/maze?size=6x5&seed=a&algo=smash&mode=watch&small-steps=1",
        "#/maze?size=12&seed=a&mode=watch&watch=solve&solver=two-ended",
        "#/ladder?from=cold&to=warm&mode=watch",
    ]:
        by_link = scene(app.open(f"{link}&step=17"))
        assert scene(press(app, "Home")) != by_link
        assert scene(press(app, *["ArrowRight"] * 17)) == by_link
        press(app, "End")
        slider(app).fill("19")
        assert scene(app.click("Step back").click("Step back")) == by_link
        assert "&step=17&v=1" in app.link
        app.page.reload()
        assert scene(app.settle()) == by_link


def test_playing_ends_on_the_maze_that_the_link_names(app):
    app.open("#/maze?size=15x12&seed=a").button("Watch").click()
    app.button("Watch my maze").click()
    expect(app.button("See the trees at 5×5")).to_be_visible()
    expect(app.button("Pause")).to_be_visible()
    app.field("Speed").select_option(label="All in 2 s")
    expect(app.button("Play")).to_be_visible()
    assert f"step={slider(app).get_attribute('max')}&" in app.settle().link
    assert SeenMaze(app.picture(), 15, 12).walls() == make_maze(app.link)["walls"]


def test_settings_can_change_in_mid_play(app):
    app.open("#/maze?size=30&seed=a&mode=watch&step=900").more_options()
    app.button("Play").click()
    app.enter("Across", "3")
    expect(slider(app)).to_have_attribute("max", "148")
    app.field("Across").blur()
    press(app, "End")
    assert app.click("Done").code == make_maze(size="3x30", seed="a")["code"]


def test_the_switches_keep_the_step_and_raise_the_count(app):
    app.open("#/maze?size=8&seed=a&mode=watch&step=100")
    pointers = app.page.locator(".counters div", has_text="Pointers").locator("dd")
    before, picture = int(pointers.inner_text()), app.picture()
    app.field("Union by rank").uncheck()
    app.field("Path compression").uncheck()
    assert "rank=0&compress=0&step=100" in app.settle().link
    assert int(pointers.inner_text()) > before
    expect(app.page.locator(".chart [aria-current]")).to_contain_text("Neither")
    assert app.picture() == picture


def test_a_deeper_node_is_drawn_lower_and_none_overlap(app):
    for fields in ("size=5&rank=0&compress=0", "size=5&rank=0", "size=12x10"):
        press(app.open(f"#/maze?{fields}&seed=lesson&mode=watch&step=1"), "End")
        parents = enumerate(map(int, app.page.locator(".parents b").all_inner_texts()))
        tree = nx.DiGraph((parent, node) for node, parent in parents)
        depth = nx.shortest_path_length(tree, next(nx.nodes_with_selfloops(tree)))
        places = app.page.locator(".trees [data-node]").evaluate_all(
            "all => all.map(g => g.transform.baseVal[0].matrix).map(({ e, f }) => [e, f])"
        )
        for a, b in permutations(tree, 2):
            lower_by = places[a][1] - places[b][1]
            assert math.dist(places[a], places[b]) > 0.86  # a node's width
            assert lower_by > 1 if depth[a] > depth[b] else lower_by < 0.86


def test_a_clicker_steps_even_after_the_slider_was_used(app):
    app.open("#/maze?size=5&seed=a&mode=watch&step=9")
    assert "step=10&" in press(app, "PageDown", "PageDown", "PageUp").link
    slider(app).focus()
    assert "step=11&" in press(app, "PageDown").link


def test_pointing_at_a_cell_lights_its_node_and_the_reverse(app):
    plain = app.open("#/maze?size=5&seed=a&mode=watch&step=9").picture()
    app.canvas.hover()
    expect(app.page.locator(".trees g.pointed")).to_have_text("12")
    lit = app.picture()
    app.page.locator(".sentence").hover()
    expect(app.page.locator(".pointed")).to_have_count(0)
    app.page.locator(".trees [data-node='12']").hover()
    expect(app.page.locator(".parents .pointed small")).to_have_text("12")
    assert app.picture() == lit != plain


def test_sentences_are_announced_and_reduced_motion_is_respected(app):
    app.page.emulate_media(reduced_motion="reduce")
    app.open("#/maze?size=5&seed=a").click("Watch")
    expect(app.button("Play")).to_be_visible()
    app.click("Step on")
    expect(app.page.locator("[aria-live=polite]")).to_contain_text("so this wall falls")
    expect(app.page.locator(".code mark")).to_contain_text('yield "remove", wall')


def test_the_lesson_plans_links_work(app):
    plans = "".join(path.read_text() for path in Path("docs/manual").glob("lesson-*.md"))
    links = re.findall(r"\(http://127.0.0.1:8000/(#.*?)\)", plans)
    assert len(links) > 10
    for link in links:
        app.open(link)
        for step in re.findall(r"&step=\d+&", link):
            assert step in app.link


def test_every_generator_and_an_opened_maze_can_be_watched(app):
    for algo in ALGORITHMS:
        app.open(f"#/maze?size=6x5&seed=a&braid=50&algo={algo}&mode=watch&step=2")
        expect(app.page.locator(".code mark")).to_have_count(1)
        if ALGORITHMS[algo].perfect:
            press(app, "End")
            assert SeenMaze(app.picture(), 6, 5).walls() == make_maze(app.link)["walls"]
    app.open("#/maze?drawn=0.34.7x5.eNpj5730Zz0ABXkCkg&mode=watch&step=end")
    expect(app.page.locator(".sentence")).to_contain_text("11 cells")


def test_keys_work_the_timeline_after_a_click_and_a_control_after_tab(app):
    app.open("#/maze?size=5&seed=a&mode=watch").field("Union by rank").uncheck()
    press(app.settle(), "Space")
    expect(app.button("Pause")).to_be_visible()
    press(app, "Tab", "Space")
    assert "rank=0&compress=0" in app.link


def test_a_link_opens_paused_at_its_own_speed(app):
    app.open("#/maze?size=5&seed=a").button("Watch").click()
    expect(app.button("Pause")).to_be_visible()
    app.open("#/maze?size=30&seed=a&mode=watch&step=7")
    expect(app.button("Play")).to_be_visible()
    expect(slider(app)).to_have_value("7")
    expect(app.field("Speed").locator(":checked")).to_have_text("All in 30 s")


def test_the_parent_array_never_covers_the_sentence_on_a_projector(app):
    app.page.set_viewport_size({"width": 1024, "height": 768})
    app.open("#/maze?size=10&seed=a&mode=watch&step=120").click("Projector")
    array, sentence = (app.page.locator(name).bounding_box() for name in (".parents", ".sentence"))
    assert array["y"] + array["height"] <= sentence["y"]
