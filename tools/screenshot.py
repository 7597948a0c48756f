"""Takes the README's pictures from the built site, and from the PDFs that the library makes."""

from collections.abc import Iterator
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import Browser, sync_playwright

from mazeladder import Worksheets
from mazeladder.cli.server import SiteHandler, SiteServer
from tools.chromium import launch_chromium

FOLDER = Path("docs/pictures")
_SCREENS = {  # a link, and a button to press there
    "maze": (
        "#/maze?size=24&mask=heart&seed=apple&palette=ocean&look=rounded&theme=bee&solve=1",
        "",
    ),
    "watch": ("#/maze?size=5&seed=lesson&mode=watch&step=22", ""),
    "lab": ("#/lab?exercise=walls&bug=1", "Check"),
}
_PAGE_HEIGHT, _GAP = 620, 16


def _screens(browser: Browser, address: str) -> Iterator[tuple[str, Image.Image]]:
    for name, (link, button) in _SCREENS.items():
        with browser.new_page(viewport={"width": 1366, "height": 768}) as page:
            page.goto(address + link)
            page.get_by_text("Works offline").wait_for(timeout=120_000)
            if button:
                page.get_by_role("button", name=button, exact=True).click()
            page.wait_for_selector("html[data-state=ready]")
            yield name, Image.open(BytesIO(page.screenshot()))


def _first_page(sheets: Worksheets) -> Image.Image:
    with TemporaryDirectory() as folder:
        sheets.save(Path(folder, "sheets.pdf"))
        page = pypdfium2.PdfDocument(Path(folder, "sheets.pdf").read_bytes())[0]
    picture = page.render(scale=_PAGE_HEIGHT / page.get_height()).to_pil()
    return ImageOps.expand(picture, 1, "grey")


def _sheets() -> Image.Image:
    make = partial(Worksheets.make, seed="apple", qr=False)
    week = ["rain", "train", "paint", "tail", "wait", "play", "day", "stay"]
    pages = [
        _first_page(make(count=1, level="easy", shape="circle", theme="mixed")),
        _first_page(make("clue-ladders", spelling=week, age=8, title="Spelling: ai and ay")),
        _first_page(make(count=1, shape="hex", mask="star", theme="mixed")),
    ]
    step = pages[0].width + _GAP
    row = Image.new("RGB", (step * len(pages) - _GAP, pages[0].height), "white")
    for place, page in enumerate(pages):
        row.paste(page, (place * step, 0))
    return row


def main() -> None:
    server = SiteServer(("127.0.0.1", 0), partial(SiteHandler, directory="site"))
    Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        address = f"http://127.0.0.1:{server.server_port}/"
        pictures = dict(_screens(launch_chromium(playwright), address), sheets=_sheets())
    for name, picture in pictures.items():
        picture.convert("RGB").quantize().save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
