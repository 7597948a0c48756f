import pypdfium2
from playwright.sync_api import expect

from mazeladder import make_maze
from tests.browser.test_print_tab import downloaded, printed, texts
from tests.ink import needs_fonts, stray_share

MAZE = "#/maze?size=4&seed=a"


def language(app):
    return app.page.locator("html").get_attribute("lang")


def switch(app, name):
    app.page.locator(".language-button").click()
    with app.page.expect_event("load"):
        app.button(name).click()
    expect(app.page.get_by_role("navigation").first).to_be_visible()


def test_the_page_follows_the_browser_and_fetches_only_that_language(new_app):
    app, fetched = new_app(locale="zh-CN"), []
    app.page.on("request", lambda request: fetched.append(request.url.split("/")[-1]))
    app.open("#/maze?size=1", "error")
    assert language(app) == "zh"
    expect(app.alert).to_contain_text("格")  # Python speaks it too.
    assert {name[:3] for name in fetched} & {"zh-", "es-"} == {"zh-"}
    assert "lang" not in app.open(MAZE).link
    app.open("#/lab?exercise=walls")
    expect(app.page.locator(".cm-content")).to_contain_text("墙")


def test_the_switch_is_remembered_and_keeps_the_screen(app):
    code = app.open(MAZE).code
    switch(app, "Español")
    assert language(app) == "es"
    assert "lang=es" in app.link and make_maze(app.link)["code"] == code
    app.page.goto("about:blank")
    app.page.goto(f"{app.url}#/help?page=teachers")
    expect(app.page.get_by_role("article")).to_have_attribute("lang", "es")
    app.page.locator("nav a[href$=printing]").click()
    expect(app.page.get_by_role("article")).to_have_attribute("lang", "en")
    switch(app, "English")
    assert (language(app), app.link) == ("en", "#/help?page=printing")
    assert app.page.evaluate("localStorage.length") == 0


def test_a_links_language_lasts_for_the_visit_and_is_shared(app):
    app.open("#/?lang=ZH-cn")
    assert language(app) == "zh" and app.link.startswith("#/maze?lang=zh&")
    app.click("分享")
    expect(app.field("链接")).to_have_value(app.url + app.link)
    assert app.page.evaluate("localStorage.length") == 0
    assert "page-lang=zh" in app.open("#/print?count=1&size=4&lang=es").link
    with app.page.expect_event("load"):
        app.page.evaluate("location.hash = '#/help?lang=es'")
    expect(app.page.get_by_role("article")).to_have_attribute("lang", "es")


def test_sheets_have_a_language_and_an_instruction_of_their_own(app):
    app.open("#/print?count=1&size=4&keys=0").more_options()
    puzzles = app.link.split("puzzles=")[1]
    app.choose("Language of the sheets", "es").field("Instruction").fill("¡Con lápiz rojo!")
    (sheet,) = texts(downloaded(app))
    assert "Laberinto 1" in sheet and "¡Con lápiz rojo!" in sheet
    assert language(app) == "en" and "lang=es" in app.link and app.link.endswith(puzzles)


def test_changing_the_language_never_loses_typed_names(app):
    app.open("#/print?count=1&size=4").more_options().field("Names").fill("Ana")
    app.settle().click("Language")
    assert app.violations_in_both_themes() == []
    with app.page.expect_popup() as opening:
        app.button("Español").click()
    expect(opening.value.locator("html")).to_have_attribute("lang", "es")
    assert (language(app), app.field("Names").input_value()) == ("en", "Ana")


def test_the_notice_before_the_script_is_in_the_readers_language(new_app):
    app = new_app(locale="es-MX")
    app.page.route("**/app-*.js", lambda route: route.abort())
    app.page.goto(app.url + MAZE)
    expect(app.page.get_by_role("heading")).to_have_text("Laberintos y Escaleras")
    expect(app.page.get_by_role("main")).to_contain_text("filtro", use_inner_text=True)


def test_a_language_that_does_not_arrive_is_explained_and_can_be_tried_again(app):
    app.page.route("**/zh-*.json", lambda route: route.fulfill(status=403), times=1)
    app.page.goto(f"{app.url}#/help?lang=zh")
    expect(app.alert).to_contain_text("filter")
    app.button("简体中文").click()
    expect(app.page.get_by_role("article")).to_have_attribute("lang", "zh")


def name_line(page):
    return page.render(scale=8, crop=(70, 715, 200, 88)).to_pil()


@needs_fonts
def test_a_download_shapes_any_name_as_the_browser_does(app):
    names = ["张伟", "محمد عبد السلام", "श्रीकृष्ण त्रिपाठी", "علي Ali محمد", "Nguyễn Łucja"]
    app.open("#/print?size=4&keys=0&paper=a4&name-lines=0").more_options()
    app.field("Names").fill("\n".join(names))
    pdf = downloaded(app)
    for name, words, ours, browsers in zip(names, texts(pdf), pdf, printed(app), strict=True):
        assert [word for word in name.split() if word not in words] == [], words
        assert stray_share(name_line(ours), name_line(browsers)) < 0.02
        assert not list(ours.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))


def test_a_letter_that_the_device_cannot_show_is_refused(app):
    for title in ("\U00100041", "Ω\U00101234Ω"):
        app.open(f"#/print?count=1&size=4&title={title}").click("Download PDF")
        expect(app.alert).to_contain_text("This device has no font for")


@needs_fonts
def test_letters_that_look_like_empty_boxes_are_not_refused(app):
    assert "口回囗ロㅁΟΠ" in texts(downloaded(app.open("#/print?count=1&title=口回囗ロㅁΟΠ")))[0]
