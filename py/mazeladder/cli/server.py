"""The web server behind `mazeladder serve`, made for a whole class that arrives at once."""

import gzip
import re
import threading
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from socketserver import TCPServer
from typing import Any, BinaryIO, NamedTuple

_ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)
_NAMED_AFTER_CONTENT = re.compile(r".+-[0-9a-f]{10}")
_FOR_EVER, _ASK_EACH_TIME = "max-age=31536000, immutable", "no-cache"


class _Prepared(NamedTuple):
    plain: bytes
    gzipped: bytes
    tag: str  # changes when the content does


_one_at_a_time = threading.Lock()  # Or thirty pupils would each compress the same file.


@lru_cache(maxsize=128)
def _prepare(file: Path, changed: int) -> _Prepared:
    """`changed` is only there so that a file which was built again is read again."""
    plain = file.read_bytes()
    return _Prepared(plain, gzip.compress(plain, 6, mtime=0), f'W/"{sha256(plain).hexdigest()}"')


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

    def send_head(self) -> BinaryIO | None:
        path = self.translate_path(self.path)
        file = Path(path, "index.html") if path.endswith("/") else Path(path)
        try:
            with _one_at_a_time:
                plain, gzipped, tag = _prepare(file, file.stat().st_mtime_ns)
        except OSError:
            return super().send_head()  # A folder, or no such file.

        is_known = tag in self.headers.get("If-None-Match", "")
        is_fixed = _NAMED_AFTER_CONTENT.fullmatch(file.stem)
        self.send_response(HTTPStatus.NOT_MODIFIED if is_known else HTTPStatus.OK)
        self.send_header("Cache-Control", _FOR_EVER if is_fixed else _ASK_EACH_TIME)
        self.send_header("ETag", tag)
        self.send_header("Vary", "Accept-Encoding")
        if is_known:
            self.end_headers()
            return None

        body = plain
        if _ACCEPTS_GZIP.search(self.headers.get("Accept-Encoding", "")):
            body = min(plain, gzipped, key=len)
        if body is gzipped:
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return BytesIO(body)

    def log_message(self, format: str, *args: Any) -> None:
        """We keep no record of who asked for what."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 128  # A whole class connects at once.

    def server_bind(self) -> None:
        """HTTPServer's own would look up this computer's name, which can take 30 s on macOS."""
        TCPServer.server_bind(self)
        self.server_name, self.server_port = self.socket.getsockname()
