"""What the Lab looks like on a projector. Its keys are in test_projector_keys.py."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import result

OUT_OF_SIGHT = """() => [...document.querySelectorAll("main :is(button, select, input, summary)")]
    .filter((control) => control.checkVisibility())
    .filter((control) => {
        const { left, right, top, bottom } = control.getBoundingClientRect();
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        const edges = [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]];
        return !edges.every((point) => document.elementsFromPoint(...point).includes(control));
    })
    .map((control) => control.outerHTML)"""


@pytest.fixture
def app(app):
    app.page.set_viewport_size({"width": 1024, "height": 768})
    return app


def expect_a_larger_picture_and_every_control(app):
    picture = result(app).locator("figure").get_by_role("img")
    before = picture.bounding_box()
    app.click("Projector").page.wait_for_selector("html:fullscreen")
    after = picture.bounding_box()
    # A picture keeps its shape, so the shorter side is what sets its size.
    assert min(after["width"], after["height"]) > min(before["width"], before["height"])
    assert app.page.evaluate(OUT_OF_SIGHT) == []
    app.click("Leave projector")
    expect(app.page.locator("html:fullscreen")).to_have_count(0)


def test_a_lesson_and_a_long_failure_fit(app):
    expect_a_larger_picture_and_every_control(app.open("#/lab?exercise=solve"))
    app.open("#/lab?exercise=ladder&bug=6").click("Hint").click("Check")
    expect_a_larger_picture_and_every_control(app)
    app.open("#/lab?mode=mark").click("Projector")
    assert app.page.evaluate(OUT_OF_SIGHT) == []
