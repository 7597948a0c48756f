"""Finds a Chromium or Chrome for the tests. Run as a program, it gets one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

from tools.debian import install, is_root_on_debian

_PROGRAMS = (
    "chromium",
    "google-chrome",
    "google-chrome-stable",
    "chromium-browser",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
_SHELL = "chromium-headless-shell"  # The same engine with no windows, so a page costs much less.
# Chromium draws parts of its toolbar as web pages, which costs each new profile most of a second.
_NO_TOOLBAR_PAGES = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI"
)
_IN_ENGLISH = "--accept-lang=en-US"  # The page would follow this computer's language.


def find_chromium(playwright: Playwright, shell_will_do: bool = False) -> str | None:
    """The one that CHROMIUM names, or an installed one, or Playwright's own."""
    installed = (_SHELL, *_PROGRAMS) if shell_will_do else _PROGRAMS
    candidates = (os.environ.get("CHROMIUM", ""), *installed, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, candidates)), None)


def launch_chromium(
    playwright: Playwright, *flags: str, display: str | None = None, shell_will_do: bool = False
) -> Browser:
    """It has a window only if it is given an X display."""
    return playwright.chromium.launch(
        executable_path=find_chromium(playwright, shell_will_do),
        args=[_NO_TOOLBAR_PAGES, _IN_ENGLISH, *flags],
        headless=display is None,
        env={**os.environ, "DISPLAY": display} if display else None,
    )


def open_profile(playwright: Playwright, folder: Path) -> BrowserContext:
    """A browser that keeps its storage on a disk, as a user's does."""
    return playwright.chromium.launch_persistent_context(
        folder,
        executable_path=find_chromium(playwright),
        args=[_NO_TOOLBAR_PAGES, _IN_ENGLISH],
        viewport={"width": 1366, "height": 768},
    )


def main() -> None:
    with sync_playwright() as playwright:
        is_found = find_chromium(playwright) is not None
    if is_root_on_debian():
        if not (is_found and shutil.which(_SHELL)):
            install("chromium", _SHELL)
    elif not is_found:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    main()
