"""Takes the README's picture from the built site."""

from functools import partial
from threading import Thread

from playwright.sync_api import sync_playwright

from mazeladder.cli.server import SiteHandler, SiteServer
from tools.chromium import launch_chromium


def main() -> None:
    server = SiteServer(("127.0.0.1", 0), partial(SiteHandler, directory="site"))
    Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(viewport={"width": 1366, "height": 768})
        page.add_init_script("Math.random = () => 0")  # The same maze each time.
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        page.get_by_text("Works offline").wait_for()
        page.screenshot(path="docs/screenshot.png")


if __name__ == "__main__":
    main()
