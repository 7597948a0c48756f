"""Firefox and WebKit, behind the four things that these tests need of a browser."""

import shutil

import pytest
from playwright.sync_api import sync_playwright
from selenium import webdriver
from selenium.webdriver.common.keys import Keys


class Firefox:
    trampoline = "WebAssembly"

    def __init__(self):
        self.playwright = sync_playwright().start()
        program = shutil.which("firefox") or shutil.which("firefox-esr")
        browser = self.playwright.firefox.launch(channel="moz-firefox", executable_path=program)
        self.page = browser.new_page(viewport={"width": 1366, "height": 768})
        self.stop = self.playwright.stop

    def load(self, url):
        self.page.goto("about:blank")
        self.page.goto(url)

    def evaluate(self, expression):
        return self.page.evaluate(expression)

    def press(self, key):
        self.page.keyboard.press(key)


class WebKit:
    trampoline = "JavaScript"

    def __init__(self):
        options = webdriver.WebKitGTKOptions()
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
        self.driver = webdriver.WebKitGTK(options=options, service=service)
        self.driver.set_script_timeout(120)
        self.stop = self.driver.quit

    def load(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)

    def evaluate(self, expression):
        script = f"Promise.resolve({expression}).then(arguments[0])"
        return self.driver.execute_async_script(script)

    def press(self, key):
        named = key.replace("Arrow", "").upper()
        webdriver.ActionChains(self.driver).send_keys(getattr(Keys, named, key)).perform()


@pytest.fixture(scope="module", params=[Firefox, WebKit], ids=lambda kind: kind.__name__)
def browser(request):
    browser = request.param()
    yield browser
    browser.stop()
