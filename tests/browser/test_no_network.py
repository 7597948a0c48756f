import shutil
from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from mazeladder import make_maze
from tests.browser.app import App
from tests.browser.server import SITE
from tools.chromium import launch_chromium

LINK = "#/maze?shape=hex&size=9x8&algo=prim&seed=stick&v=1"
NO_STORAGE = """for (const key of ["localStorage", "indexedDB"]) Object.defineProperty(self, key, {
    get() { throw new DOMException("Blocked", "SecurityError"); },
});"""


def scanned(app):
    picture = Image.open(BytesIO(app.page.get_by_role("img", name="QR code").screenshot()))
    assert picture.width > 400
    return zxingcpp.read_barcode(picture).text


def test_the_single_file_works_from_disk_with_the_network_off(new_app, tmp_path):
    copy = shutil.copy(SITE / "mazes-and-ladders.html", tmp_path / "my mazes.html")
    assert copy.stat().st_size <= 12_000_000
    app = new_app(offline=True)
    app.url = copy.as_uri()
    app.open().click("Open link").enter("Paste the link", "hello")
    expect(app.alert).to_contain_text("not one of our links")
    app.enter("Paste the link", f"https://example.org/elsewhere/{LINK}.")
    expect(app.page.locator(".caption")).to_contain_text(make_maze(LINK)["code"])

    app.click("Share")
    expect(app.page.get_by_text("there is no QR code")).to_be_visible()
    expect(app.page.get_by_role("img", name="QR code")).to_have_count(0)
    app.enter("The site’s public address", "example.org/mazes")
    assert scanned(app) == app.field("Link").input_value() == f"https://example.org/mazes/{LINK}"
    app.page.reload()
    assert app.settle().open("#/ladder?from=cat&to=cot").ladder() == ["cat", "cot"]
    expect(app.click("Share").field("Link")).to_have_value(f"https://example.org/mazes/{app.link}")
    app.click("Close").follow("Help").follow("union-find").follow("A finished maze")
    assert app.code == make_maze(size=10, seed="lesson")["code"]


def test_the_site_offers_the_file_and_can_be_installed(new_app):
    app = new_app(service_workers="allow").open().click("About")
    with app.page.expect_download() as download:
        app.page.get_by_role("link", name="one file").click()
    assert download.value.path().read_bytes() == (SITE / "mazes-and-ladders.html").read_bytes()
    devtools = app.page.context.new_cdp_session(app.page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}


def test_plain_http_from_a_laptop_with_storage_blocked(playwright, server):
    # The name leads to this test's own server, and makes the page an insecure context.
    browser = launch_chromium(playwright, "--host-resolver-rules=MAP laptop.test 127.0.0.1")
    app = App(browser.new_page(), server.url.replace("127.0.0.1", "laptop.test"))
    app.page.add_init_script(NO_STORAGE)
    assert (
        app.open(LINK).page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False] * 2
    )
    expect(app.click("Share").page.get_by_text("Link copied")).to_be_visible()
    assert scanned(app) == app.url + LINK
    app.click("Close").open("#/ladder?from=cold&to=warm&mode=play").enter("Next word", "cord")
    assert app.ladder() == ["cold", "cord"]
    expect(app.page.get_by_text("This browser is not saving")).to_be_visible()
    app.open("#/lab?exercise=walls").page.get_by_role("textbox").press_sequentially("# mine\n")
    expect(app.page.get_by_text("does not allow saving")).to_be_visible()
    expect(app.click("Check").page.get_by_text("Not right yet")).to_be_visible()
    browser.close()
