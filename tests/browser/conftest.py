import pytest
from playwright.sync_api import sync_playwright

from tests.browser.app import App
from tests.browser.server import Server
from tools.chromium import launch_chromium


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    # Optimising Pyodide's code costs each page more than a short test wins back.
    return launch_chromium(playwright, "--js-flags=--liftoff-only")


@pytest.fixture
def server():
    server = Server()
    yield server
    server.stop()


@pytest.fixture
def new_app(browser, server):
    """Opens a fresh browser profile. Every test also checks that the page keeps its promises."""
    contexts, trouble = [], []
    ours = (f"{server.origin}/", "blob:", "data:", "file:")

    def note_request(request):
        if not request.url.startswith(ours):
            trouble.append(f"left the origin: {request.url}")

    def note_message(message):
        if "Content Security Policy" in message.text:
            trouble.append(message.text)

    def make(**options):
        defaults = {"viewport": {"width": 1366, "height": 768}, "service_workers": "block"}
        context = browser.new_context(**defaults | options)
        context.set_default_timeout(60_000)
        context.on("request", note_request)
        context.on("console", note_message)
        context.on("weberror", lambda error: trouble.append(error.error.stack))
        contexts.append(context)
        return App(context.new_page(), server.url)

    yield make
    for context in contexts:
        context.close()
    assert trouble == []


@pytest.fixture
def app(new_app):
    return new_app()
