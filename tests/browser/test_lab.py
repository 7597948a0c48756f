from pathlib import Path

from playwright.sync_api import expect

from mazeladder.lab.exercises import EXERCISES
from tests.browser.lab import WORKING, code_of, editor, result, shared_link, write

RIGHT = WORKING["walls"]
SINGLE_FILE = Path(__file__).parents[2] / "site/mazes-and-ladders.html"


def test_run_check_and_stop(app):
    app.open("#/lab")
    write(app, RIGHT.replace("    return", "    print('<b>hi</b>')\n    return"))
    app.click("Run").field("Step").press("End")
    expect(result(app)).to_contain_text("<b>hi</b>")
    app.field("Step").fill("3")
    expect(editor(app).locator(".next")).to_contain_text("for col")
    expect(app.page.get_by_role("list", name="Variables", exact=True)).to_contain_text("row = 0")
    for key in ("Home", "ArrowRight", "End", "Space"):
        editor(app).press(key)
    assert app.field("Step").input_value() == "3"
    app.page.keyboard.press("Escape")
    app.page.keyboard.press("Tab")
    expect(app.button("Run")).to_be_focused()
    app.click("Check")
    expect(result(app)).to_contain_text("Passed")

    write(app, "def list_walls(rows, cols):\n    return 1 / 0\n")
    app.click("Run")
    expect(editor(app).locator(".wrong")).to_contain_text("1 / 0")
    write(app, "sum(range(10**12))")
    app.button("Run").click()
    app.click("Stop")
    write(app, RIGHT)
    app.click("Run")
    expect(result(app)).to_contain_text("Right for this example")


def test_a_bug_in_each_exercise_is_drawn_at_its_last_step(app):
    for name, exercise in EXERCISES.items():
        app.page.emulate_media(color_scheme="dark" if name in ("maze", "ladder") else "light")
        app.open(f"#/lab?exercise={name}&bug=1").click("Hint").click("Check")
        expect(app.page.get_by_text(str(exercise.hints[0]))).to_be_visible()
        expect(app.page.get_by_text(str(exercise.hints[1]))).to_have_count(0)
        expect(result(app)).to_contain_text("Likely cause")
        expect(result(app).locator("figure").get_by_role("img")).to_be_visible()
        assert app.field("Step").input_value() == app.field("Step").get_attribute("max")
        if name in ("walls", "ladder"):
            assert app.violations() == []
    assert not app.scrolls_sideways()


def test_no_work_is_lost(app, tmp_path):
    app.open("#/lab")
    write(app, "# mine")
    app.page.reload()
    assert code_of(app.settle()) == "# mine"
    assert code_of(app.choose("Challenge", "1")) == EXERCISES["walls"].buggy_code(1)
    app.choose("Challenge", "").more_options().click("Start again")
    assert code_of(app) == EXERCISES["walls"].starter
    assert code_of(app.click("Bring back")) == "# mine"

    (tmp_path / "a.py").write_bytes("# é\r\nprint(1)".encode("utf-16"))
    app.page.locator("input[type=file]").set_input_files(tmp_path / "a.py")
    expect(editor(app)).to_contain_text("print(1)")
    with app.page.expect_download() as saved:
        app.click("Download")
    assert saved.value.path().read_text("utf-8") == "# é\nprint(1)"

    link = shared_link(app)
    other = type(app)(app.page.context.new_page(), app.url).open("#/lab")
    write(other, "# newer")
    expect(editor(app)).to_have_text("# newer")
    assert code_of(app.open(link)) == "# é\nprint(1)"
    expect(app.field("Step")).to_have_count(0)
    write(app, "# theirs, changed")
    assert code_of(app.click("Back to my code")) == "# newer"

    app.page.evaluate("""() => {
        for (let size = 1 << 23, key = 0; size; key++) {
            try { localStorage.setItem(key, "x".repeat(size)) } catch { size >>= 1 }
        }
    }""")
    write(app, "# more than there is room for" * 2)
    expect(app.alert).to_contain_text("storage is full")
    assert "room" in code_of(app.choose("Exercise", "maze").choose("Exercise", "walls"))


def test_a_spoilt_reply_is_survived(app):
    app.open("#/lab")
    for spoilt in ("None", "real(self) | {'sentences': [{}]}"):
        write(
            app,
            "import sys\n"
            "Recording = sys.modules['mazeladder.timeline.recording'].Recording\n"
            "real = Recording.for_the_page\n"
            f"Recording.for_the_page = lambda self: {spoilt}\n{RIGHT}",
        )
        expect(app.click("Run").alert).to_contain_text("could not be read")


def test_the_editor_comes_with_the_lab_only(app):
    asked = []
    app.page.on("request", lambda request: asked.append(request.url))
    app.open("#/maze")
    assert not any("editor" in url for url in asked)
    app.page.route("**/editor*", lambda route: route.abort(), times=1)
    app.open("#/lab").click("Try again")
    expect(editor(app)).to_be_visible()


def test_the_single_file_has_the_lab(app):
    app.page.goto(f"{SINGLE_FILE.as_uri()}#/lab")
    write(app.settle(), RIGHT)
    expect(result(app.click("Check"))).to_contain_text("Passed")


def test_the_maze_tabs_styles_stay_out_of_the_lab(app):
    app.page.set_viewport_size({"width": 844, "height": 390})
    app.open("#/lab?exercise=union-find&bug=1").click("Check")
    expect(app.page.locator(".lab .playing").first).to_be_attached()
    expect(app.page.locator(".lab .actions")).to_have_css("display", "flex")
    header, main = (app.page.get_by_role(role).bounding_box() for role in ("banner", "main"))
    assert header["y"] < main["y"]
