"""Walks every screen of a site that was built with a made-up language, looking for English."""

import calendar
import os
import re
import subprocess
import sys

import pytest
from babel.messages.pofile import write_po
from playwright.sync_api import expect

from mazeladder import find_ladder
from mazeladder.lab.exercises import EXERCISES
from mazeladder.lab.source import pack_code
from mazeladder.ladder.puzzles import classics
from mazeladder.links.link import read_link
from mazeladder.links.packing import pack
from mazeladder.words.clue_book import our_clues
from tests.browser.app import App
from tests.browser.lab import WORKING, choose_files, homework_file
from tests.browser.profiles import new_profile
from tests.browser.server import Server
from tests.pseudo import TAG, bypassing, pseudo, pseudo_catalogue
from tests.source import copy_source

NOTE_PAINTED_TEXT = """
    window.painted = new Set();
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        painted.add(text);
        fillText.call(this, text, ...place);
    };"""
# All that can be seen or heard, but for program code, keys, dates, the manual and what was typed.
ALL_TEXT = """() => {
    const notProse =
        `script, kbd, textarea, time, .code, .cm-line, .call, .values li, .printed pre, .listing,
        .licences, .help [lang=en], .language-switch [lang=en], option[value=en]`;
    const spoken = ["alt", "title", "placeholder", "aria-label", "aria-description"];
    const texts = [document.title, ...painted];
    const read = (root) => {
        for (const element of root.querySelectorAll("*")) {
            if (element.shadowRoot) read(element.shadowRoot);
            texts.push(...spoken.map((name) => element.getAttribute(name) ?? ""));
            for (const side of ["::before", "::after"]) {
                texts.push(getComputedStyle(element, side).content.match(/"(.*)"/)?.[1] ?? "");
            }
            if (element.closest(notProse)) continue;
            for (const node of element.childNodes) if (node.nodeType === 3) texts.push(node.data);
        }
    };
    read(document.body);
    return texts;
}"""
GREEK = "#/ladder?words=αα,αβ,ββ,βα,βγ,γγ,δδ&from=αα&to=γγ"
GREEK_CLUED = pack("αα αβ".encode())
WATCH = "#/maze?size=5&seed=7&mode=watch"


class Walk(App):
    """Finds controls by their English, and reads the whole page after each action."""

    def __init__(self, page, url):
        super().__init__(page, url)
        self.texts = set()

    def settle(self, state="ready"):
        super().settle(state)
        self.page.locator("details").evaluate_all("all => all.forEach(box => box.open = true)")
        self.texts.update(self.page.evaluate(ALL_TEXT))
        return self

    def button(self, name):
        return super().button(pseudo(name)).last

    def field(self, label):
        return super().field(pseudo(label)).last

    def wait_for(self, text):
        expect(self.page.get_by_text(pseudo(text)).first).to_be_attached()
        return self.settle(self.state if self.state == "error" else "ready")

    def paste(self, label, text):
        self.field(label).fill(text)
        return self.settle()

    def write(self, code):
        self.field("Your code").press("Control+a")
        self.page.keyboard.insert_text(code)
        return self.settle()

    def press(self, key):
        self.page.keyboard.press(key)
        return self.settle()

    def english(self, *allowed):
        found, self.texts = bypassing(self.texts, allowed), set()
        return found


@pytest.fixture(scope="module")
def walk(light_browser, tmp_path_factory):
    source = copy_source(tmp_path_factory.mktemp("pseudo"))
    for path in source.glob("languages/*.po"):
        path.unlink()
    with (source / "languages/en_XA.po").open("wb") as file:
        write_po(file, pseudo_catalogue())
    for name in ("start", "teachers", "lesson-union-find", "lesson-search"):
        lines = (source / f"docs/manual/{name}.md").read_text(encoding="utf-8").splitlines()
        headings = "\n".join(pseudo(line) for line in lines if line.startswith("#"))
        (source / "languages/en_XA").mkdir(exist_ok=True)
        (source / f"languages/en_XA/{name}.md").write_text(headings, encoding="utf-8")
    environment = os.environ | {"SITE_PYTHON": sys.executable, "PUBLIC_URL": ""}
    subprocess.run(["node", "tools/site/build.js"], cwd=source, env=environment, check=True)
    server, trouble = Server({"/": source / "site"}), []
    # With less motion, no timeline plays by itself, so the walk reads the same steps each time.
    context = new_profile(light_browser, server, trouble, locale=TAG, reduced_motion="reduce")
    context.add_init_script(NOTE_PAINTED_TEXT)
    yield Walk(context.new_page(), server.url)
    context.close()
    server.stop()
    assert trouble == []


def test_no_screen_bypasses_the_catalogue(walk):
    """One test, so that the site is built only once."""
    found = [
        *walk_mazes(walk),
        *walk_the_game(walk),
        *walk_ladders(walk),
        *walk_print(walk),
        *walk_the_lab(walk),
    ]
    assert found == [], "\n".join(found)
    assert walk.page.locator("html").get_attribute("lang") == TAG


def walk_mazes(walk):
    seed = read_link(walk.open().link).fields["seed"]
    walk.open("#/maze?seed=7&solve=1&heat=1&algo=smash&size=70").wait_for("Dead ends")
    expect(walk.page.locator(".caption")).to_contain_text(re.compile(r"\d çéĺĺš[¹²³]"))
    walk.open("#/maze?seed=7&shape=circle&ends=centre&mask=ring")
    for button in ("About", "Language", "Open link", "Name, picture or drawing…", "Save a file"):
        walk.click(button).click("Close")
    walk.click("See the outlines").click("Close").click("Hide a name or a picture…").click("Close")
    walk.click("Move Start").wait_for("Mouse and cheese")
    walk.click("Share").wait_for("Copy").click("Close")
    walk.click("Open a maze").paste("Or paste a maze", "#####\n# # #\n#####")
    walk.paste("Or paste a maze", "1 1 1\n1 1").click("Close")
    walk.enter("Rings", "9999", "error").click("Discard what I typed", "ready")
    walk.open(f"{WATCH}&step=9&small-steps=1").wait_for("Neither")
    walk.open(f"{WATCH}&step=1&ask=1").click("It falls").open(f"{WATCH}&size=12&tricky=1&step=9")
    for fields in ("weave=100&theme=bee&step=1", "tricky=1&step=end", "reveal=cat&step=3"):
        walk.open(f"{WATCH}&{fields}")
    for solver in ("breadth-first", "two-ended", "a-star", "wall-follower"):
        walk.open(f"{WATCH}&watch=solve&solver={solver}&step=14")
    # S and E are in the example of a file.
    return walk.english("PNG", "SVG", "JSON", "S", "E", *seed.split("-"))


def walk_the_game(walk):
    """The arrow keys must still steer, now that the directions have other names."""
    walk.open("#/maze?shape=hex&size=3&seed=7&mode=play").click("Hint").press("ArrowUp")
    walk.open("#/maze?size=3&seed=7&mode=play").click("Hint").walk_to_the_finish()
    expect(walk.page.get_by_role("img", name=pseudo("2 of 3 stars") + "²")).to_be_visible()
    for field in ("trail=1", "daily=2027-03-29"):
        walk.open(f"#/maze?{field}&mode=play").walk_to_the_finish()
    walk.click("Share result").click("Close").open("#/trail").click("Clear stars and games")
    walk.click("Clear them").open("#/help").open("#/help?page=ω", "error")
    return walk.english(*"QWEADZSCH", *calendar.month_abbr)  # The browser writes the dates.


def walk_ladders(walk):
    for mode in ("look", "all", "explore", "watch&step=4&ask=1", "watch&solver=two-ended&step=end"):
        walk.open(f"{GREEK}&mode={mode}")
    walk.open(f"{GREEK}&mode=play").click("Hint").enter("Next word", "δδ")
    for word in ("αβ", "ββ", "βγ", "γγ"):
        walk.enter("Next word", word)
    walk.open(f"{GREEK}&to=δδ").open(f"{GREEK}&to=γε", "error")
    walk.open(GREEK).wait_for("Save this list").click("Save this list").click("Save and use")
    walk.click("My lists").click("Delete").click("Close")
    walk.click("Add a list").paste("Or paste words", "# ω\nαα,1\nαα,2\nα β,3\nββ,4").click("Close")
    walk.click("Puzzles").click("Spelling").paste("Spelling words", "ωωω").click("Make puzzles")
    walk.click("With clues").click("Close").open(f"#/ladder?clued={GREEK_CLUED}&mode=play")
    walk.click("Hint").enter("Next word", "δδ").enter("Next word", "αβ").click("See answer")
    walk.open(f"#/ladder?clued={GREEK_CLUED}&mode=play").click("Start afresh").click("Puzzles")
    found = walk.english()
    walk.click("Classics").wait_for("Carroll 5").click("Close").open("#/ladder?from=oat&to=pyx")
    ladders = [puzzle.answer for puzzle, _ in classics()] + [find_ladder("oat", "pyx")["ladder"]]
    words = {word for ladder in ladders for word in ladder}
    meanings = re.findall("[A-Za-z]+", " ".join(our_clues().get(word, "") for word in words))
    return found + walk.english(*words.union(*words), *meanings)


def walk_print(walk):
    walk.open("#/print?kind=book&seed=7&sections=1 starter square")
    walk.open("#/print?count=2&seed=7&size=5").paste("Names", "Аня\nΞένια (1)\n12")
    walk.click("Open a file or table of names").click("Close")
    walk.open("#/print?kind=ladders&puzzles=cat_dog&seed=7&spelling=ωω&clues=ω:ω")
    found = walk.english("cot", "dot")
    walk.open("#/print?kind=clue-ladders&spelling=αα,αβ,ββ,ωωωω&seed=7")
    walk.page.locator(".pages button").first.click()
    walk.settle().paste("Words", "αα ωω").paste("Words", "αα αω").click("Save")
    return found + walk.english()


def walk_the_lab(walk):
    walk.open("#/lab?exercise=union-find&bug=1").click("Hint").click("Check")
    walk.click("Input").paste("Calls", "ω").click("Run with this").click("Close")
    walk.open("#/lab?exercise=solve").open("#/lab?mode=make")
    walk.open("#/lab?exercise=ladder").click("Run")
    walk.open(f"#/lab?code={pack_code('# α')}").write("# β")
    walk.click("From links").click("Close")
    walk.click("Backup").click("Save a backup").click("Close")
    walk.open("#/lab?exercise=maze&homework=maze,ladder").write(WORKING["maze"])
    walk.click("Check").click("Hand in").enter("Your name", "Аня").click("Close").click("Your maze")
    walk.open("#/lab?mode=mark&homework=walls,ladder")
    choose_files(walk, [homework_file("Аня", {"walls": EXERCISES["walls"].buggy_code(1)})])
    walk.page.get_by_role("table").get_by_role("button").click()
    walk.settle()
    names = [exercise.check.defines for exercise in EXERCISES.values()]
    python = f"from earlier import find union words json {' '.join(names).replace('_', ' ')}"
    ladder = EXERCISES["ladder"]
    words = [*ladder.check.example().words, *ladder.worked_example().recording.extras["words"]]
    return walk.english(*python.split(), *words, "mazeladder", "backup")
