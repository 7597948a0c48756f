"""`mazeladder serve` and `mazeladder site`."""

import shutil
from argparse import Namespace
from contextlib import suppress
from functools import partial
from pathlib import Path

from mazeladder.cli.invitation import EVERY_ADDRESS, LOOPBACK, invitation
from mazeladder.cli.options import Commands, add_command
from mazeladder.cli.output import write_output
from mazeladder.cli.server import SiteHandler, SiteServer
from mazeladder.errors import InputError, quoted
from mazeladder.files import bundled
from mazeladder.links.fields import read_number
from mazeladder.messages import tr


def add_commands(commands: Commands) -> None:
    serve = add_command(commands, "serve", "Serve the site from this computer.", _run_serve)
    serve.add_argument("--port", default="", help="default: 8000; 0 picks a free one")
    serve.add_argument(
        "--host",
        nargs="?",
        default=LOOPBACK,
        const=EVERY_ADDRESS,
        help="the address to listen on; alone, lets the network in and shows a QR code",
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
    host = EVERY_ADDRESS if server.server_name == EVERY_ADDRESS else options.host
    with server, suppress(KeyboardInterrupt):
        write_output(f"{line}\n" for line in invitation(host, server.server_port))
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
