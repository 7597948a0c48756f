"""Finds a Chromium or Chrome for the tests. Run as a program, it gets one if there is none."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Browser, Playwright, sync_playwright

from tools.debian import install, is_root_on_debian

_PROGRAMS = (
    "chromium",
    "google-chrome",
    "google-chrome-stable",
    "chromium-browser",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
# Chromium draws parts of its toolbar as web pages, which costs each new profile most of a second.
_NO_TOOLBAR_PAGES = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI"
)
_IN_ENGLISH = "--accept-lang=en-US"  # The page would follow this computer's language.


def find_chromium(playwright: Playwright) -> str | None:
    """The one that CHROMIUM names, or an installed one, or Playwright's own."""
    candidates = (os.environ.get("CHROMIUM", ""), *_PROGRAMS, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, candidates)), None)


def launch_chromium(playwright: Playwright, *flags: str, display: str | None = None) -> Browser:
    """It has a window only if it is given an X display."""
    return playwright.chromium.launch(
        executable_path=find_chromium(playwright),
        args=[_NO_TOOLBAR_PAGES, _IN_ENGLISH, *flags],
        headless=display is None,
        env={**os.environ, "DISPLAY": display} if display else None,
    )


def main() -> None:
    with sync_playwright() as playwright:
        if find_chromium(playwright):
            return
    if is_root_on_debian():
        install("chromium")
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    main()
