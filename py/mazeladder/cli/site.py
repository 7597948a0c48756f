"""`mazeladder serve` and `mazeladder site`."""

import shutil
from argparse import Namespace
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from mazeladder.cli.options import Commands, add_command
from mazeladder.cli.output import write_output
from mazeladder.errors import InputError, quoted
from mazeladder.files import bundled
from mazeladder.links.fields import read_number
from mazeladder.messages import tr

_LOOPBACK, _EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"


class SiteHandler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where they are often wrong.
    extensions_map = {  # noqa: RUF012
        ".html": "text/html; charset=utf-8",
        ".css": "text/css",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # A pupil closed the tab.
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """We keep no record of who asked for what."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 128  # A whole class connects at once.


def add_commands(commands: Commands) -> None:
    serve = add_command(commands, "serve", "Serve the site from this computer.", _run_serve)
    serve.add_argument("--port", default="", help="default: 8000; 0 picks a free one")
    serve.add_argument(
        "--host",
        nargs="?",
        default=_LOOPBACK,
        const=_EVERY_ADDRESS,
        help="the address to listen on; alone, lets the whole network in",
    )
    site = add_command(commands, "site", "Write the static site to a folder.", _run_site)
    site.add_argument("folder", metavar="DIR")


def _built_site() -> Path:
    site = bundled("site")
    if not (site / "index.html").is_file():
        raise InputError(tr("The site has not been built. Run `make site` first."))
    return site


def _run_serve(options: Namespace) -> int:
    port = read_number({"port": options.port}, "port", range(65536), 8000)
    handler = partial(SiteHandler, directory=str(_built_site()))
    try:
        server = SiteServer((options.host, port), handler)
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", error)
        raise InputError(
            tr(
                "Cannot serve on {host}, port {port}: {reason}. Try another --port or --host.",
                host=quoted(options.host),
                port=port,
                reason=reason,
            )
        ) from None
    name = server.server_name if options.host == _EVERY_ADDRESS else options.host
    address = f"http://{name}:{server.server_port}/"
    write_output([tr("Mazes & Ladders is at {address} (Ctrl+C stops)", address=address), "\n"])
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()
    return 0


def _run_site(options: Namespace) -> int:
    try:
        shutil.copytree(_built_site(), options.folder, dirs_exist_ok=True)
    except OSError as error:
        reason = error.strerror or tr("some files could not be copied")
        raise InputError(
            tr(
                "Cannot write to {folder}: {reason}.",
                folder=quoted(options.folder, 200),
                reason=reason,
            )
        ) from None
    write_output([tr("Wrote the site to {folder}", folder=options.folder), "\n"])
    return 0
