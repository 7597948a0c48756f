"""The page, as the tests drive it."""

from base64 import b64decode
from io import BytesIO
from itertools import pairwise
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from mazeladder import make_maze

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
SCROLLS_SIDEWAYS = """() => [...document.querySelectorAll("html, dialog")]
    .some((box) => box.scrollWidth > box.clientWidth)"""
SETTLED = "() => document.documentElement.dataset.state?.match(/ready|error/)?.[0]"
expect.set_options(timeout=30_000)


class App:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.alert = page.get_by_role("alert")
        self.canvas = page.locator("canvas").first

    def open(self, link="", state="ready"):
        """The first call loads the page. Later ones are like pasting a link in the address bar."""
        if self.page.url.startswith(self.url) and link:
            self.page.evaluate("link => { location.hash = link }", link)
        else:
            self.page.goto(self.url + link)
        return self.settle(state)

    def settle(self, state="ready"):
        # Read as it settles: a late caption may resize the canvas, and so start more work.
        assert self.page.wait_for_function(SETTLED).json_value() == state, (
            self.alert.all_inner_texts()
        )
        return self

    @property
    def state(self):
        return self.page.locator("html").get_attribute("data-state")

    @property
    def link(self):
        return self.page.evaluate("location.hash")

    @property
    def code(self):
        return self.page.get_by_text("Code ").locator("b").inner_text()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, name, state="ready"):
        self.button(name).click()
        return self.settle(state)

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def enter(self, label, text, state="ready"):
        self.field(label).fill(text)
        self.field(label).press("Enter")
        return self.settle(state)

    def choose(self, label, value, state="ready"):
        self.field(label).select_option(value)
        return self.settle(state)

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).first.click()
        return self.settle()

    def on_a_phone(self):
        """What is left of 390x844 inside a browser's own bars."""
        self.page.set_viewport_size({"width": 390, "height": 720})
        return self

    def walk_to_the_finish(self):
        """Of a square maze, by the shortest way."""
        maze = make_maze(self.link)
        keys = {1: "Right", -1: "Left", maze["columns"]: "Down", -maze["columns"]: "Up"}
        for a, b in pairwise(maze["solution"]):
            self.page.keyboard.press(f"Arrow{keys[b - a]}")
        return self.settle()

    def more_options(self):
        self.page.get_by_text("More options", exact=True).click()
        return self

    def ladder(self, name="Ladder"):
        rungs = self.page.get_by_role("list", name=name, exact=True).get_by_role("listitem")
        return rungs.all_inner_texts()

    def violations(self):
        """Of every rule of axe's, with WCAG 2.2's size of targets turned on too."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(f"() => {{ {AXE.read_text()} }}")
        options = {"rules": {"target-size": {"enabled": True}}, "resultTypes": ["violations"]}
        # Only the violations come back: the passes are large, and slow to send.
        found = self.page.evaluate(
            "async options => (await axe.run(options)).violations",
            options,
        )
        return [f"{self.link} {rule['id']}: {rule['nodes'][0]['html'][:120]}" for rule in found]

    def violations_in_both_themes(self):
        self.page.emulate_media(color_scheme="dark")
        in_the_dark = self.violations()
        self.page.emulate_media(color_scheme="light")
        return self.violations() + in_the_dark

    def scrolls_sideways(self):
        """At 200% zoom, or on a narrow phone."""
        usual, found = self.page.viewport_size, False
        for width, height in ((683, 384), (320, 640)):
            self.page.set_viewport_size({"width": width, "height": height})
            found |= self.page.evaluate(SCROLLS_SIDEWAYS)
        self.page.set_viewport_size(usual)
        return found

    def picture(self):
        """The canvas's own pixels."""
        png = b64decode(self.canvas.evaluate("canvas => canvas.toDataURL().split(',')[1]"))
        return Image.open(BytesIO(png)).convert("RGB")
