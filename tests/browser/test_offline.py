import shutil
from base64 import b64encode
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from tests.browser.app import App
from tests.browser.server import SITE

MOUNT = "/school/mazes/"


@pytest.fixture
def app(new_app):
    return new_app(service_workers="allow")


@pytest.fixture
def next_version(tmp_path):
    """The site with another script under another name, as a new build would have."""
    site = shutil.copytree(SITE, tmp_path / "next")
    (script,) = site.glob("assets/app-*.js")
    page, worker = site / "index.html", site / "sw.js"
    listing = worker.read_text().replace(script.name, "app-next.js")
    for path, text in [
        (script, script.read_text() + ";document.body.dataset.version = 'next'"),
        (page, page.read_text().replace(script.name, "app-next.js")),
    ]:
        old, new = sha256(path.read_bytes()), sha256(text.encode())
        listing = listing.replace(*(b64encode(digest.digest()).decode() for digest in (old, new)))
        listing = listing.replace(*(f'"{digest.hexdigest()[:10]}"' for digest in (old, new)))
        path.write_text(text)
    script.rename(site / "assets/app-next.js")
    worker.write_text(listing)
    return site


def wait_until_saved(app):
    expect(app.page.get_by_text("Works offline")).to_be_visible()
    return app


def look_for_update(app):
    """Gives the state in which the new version comes to rest."""
    return app.page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
        return installing.state;
    }""")


def test_after_one_visit_everything_works_with_the_server_stopped(app, server):
    code = wait_until_saved(app.open("#/maze?seed=a")).code
    server.stop()
    app.page.context.new_cdp_session(app.page).send("Network.clearBrowserCache")
    app.page.reload()
    assert wait_until_saved(app.settle()).code == code
    app.page.goto(app.url + "index.html?from=mail#/ladder?from=cat&to=cot")
    assert app.settle().ladder() == ["cat", "cot"]
    expect(app.open("#/print?count=2").page.get_by_text("4 pages")).to_be_visible()
    app.open("#/lab?exercise=walls&bug=1").click("Check")
    expect(app.page.get_by_text("Likely cause")).to_be_visible()
    expect(app.follow("Help").page.get_by_role("heading", name="Start here")).to_be_visible()


def test_an_update_waits_for_the_user_and_for_other_tabs(app, server, next_version):
    code = wait_until_saved(app.open("#/maze?seed=a")).code
    other = App(app.page.context.new_page(), app.url).open("#/maze?seed=b")
    server.mounts[MOUNT] = next_version
    assert look_for_update(app) == "installed"
    app.click("Update")
    expect(app.page.get_by_text("close this site’s other tabs")).to_be_visible()
    assert other.open("#/ladder?from=cat&to=cot").ladder() == ["cat", "cot"]
    assert app.page.locator("body").get_attribute("data-version") is None
    other.page.goto("about:blank")
    app.button("Update").click()
    expect(app.page.locator("body")).to_have_attribute("data-version", "next")
    assert app.settle().code == code


def test_a_half_fetched_update_leaves_the_old_version_whole(app, server, next_version):
    code = wait_until_saved(app.open("#/maze?seed=a")).code
    server.mounts[MOUNT] = next_version
    server.faults["app-next"] = lambda reply: reply.answer(reply.real_body()[:500])
    assert look_for_update(app) == "redundant"
    server.stop()
    app.page.reload()
    assert app.settle().code == code


def test_other_sites_on_the_origin_keep_their_caches(app, server, next_version):
    server.mounts = {MOUNT + "inner/": SITE, MOUNT: SITE}
    inner = wait_until_saved(App(app.page.context.new_page(), app.url + "inner/").open())
    inner.page.evaluate("caches.open('theirs').then(cache => cache.put('x', new Response('kept')))")
    wait_until_saved(app.open())
    server.mounts[MOUNT] = next_version
    look_for_update(app)
    app.button("Update").click()
    expect(app.page.locator("body")).to_have_attribute("data-version", "next")
    server.stop()
    inner.page.reload()
    assert inner.settle().page.evaluate("caches.match('x').then(found => found.text())") == "kept"
