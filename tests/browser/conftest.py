from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.app import App
from tests.browser.profiles import new_profile
from tests.browser.server import Server
from tools.chromium import launch_chromium


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    # Optimising Pyodide's code costs each page more than a short test wins back.
    return launch_chromium(playwright, "--js-flags=--liftoff-only", shell_will_do=True)


@pytest.fixture(scope="session")
def light_browser(playwright):
    """For a Python that lives long enough to gain from being optimised."""
    return launch_chromium(playwright, shell_will_do=True)


@pytest.fixture
def server():
    server = Server()
    yield server
    server.stop()


@pytest.fixture
def new_app(browser, server):
    """Opens a fresh browser profile, in which Python has to start."""
    contexts, trouble = [], []

    def make(**options):
        contexts.append(new_profile(browser, server, trouble, **options))
        return App(contexts[-1].new_page(), server.url)

    yield make
    for context in contexts:
        context.close()
    assert trouble == []


@pytest.fixture(scope="session")
def keeper(light_browser):
    """The page that keeps a Python warm, and the trouble seen in its profile."""
    server, trouble = Server(), []
    context = new_profile(light_browser, server, trouble)
    context.add_init_script(path=Path(__file__).with_name("warm_python.js"))
    page = context.new_page()
    page.evaluate("window.name = 'keeper'")
    yield App(page, server.url).open("#/maze?size=2&seed=keeper"), trouble
    context.close()
    server.stop()


@pytest.fixture
def app(keeper):
    """A new page, with empty storage and a Python that has already started."""
    kept, trouble = keeper
    context = kept.page.context
    if kept.page.evaluate("window.hasCrashed"):
        kept.page.reload()
        kept.settle()
    with kept.page.expect_popup() as opening:
        kept.page.evaluate("() => { window.isLent = false; window.open() }")
    yield App(opening.value, kept.url)
    for page in context.pages[1:]:
        page.close()
    everything = {"origin": kept.page.evaluate("location.origin"), "storageTypes": "all"}
    context.new_cdp_session(kept.page).send("Storage.clearDataForOrigin", everything)
    found, trouble[:] = trouble[:], []
    assert found == []
