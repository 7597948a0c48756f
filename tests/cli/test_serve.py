"""`mazeladder serve`, on loopback. The computer's own network is a mock."""

import gzip
import os
import re
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from io import BytesIO, TextIOWrapper
from unittest.mock import MagicMock, Mock, call

import pytest
import zxingcpp
from PIL import Image

from mazeladder.cli import invitation, main, site
from mazeladder.cli.server import SiteHandler, SiteServer

ASSET, CONTENT = "/assets/python-0123456789.wasm", b"walls and passages " * 200_000


@pytest.fixture
def fetch(tmp_path):
    (tmp_path / "assets").mkdir()
    (tmp_path / ASSET[1:]).write_bytes(CONTENT)
    (tmp_path / "index.html").write_text("first")
    server = SiteServer(("127.0.0.1", 0), partial(SiteHandler, directory=str(tmp_path)))
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()

    def fetch(path, headers=None, method="GET"):
        with closing(HTTPConnection("127.0.0.1", server.server_port)) as connection:
            connection.request(method, path, headers=headers or {})
            reply = connection.getresponse()
            return reply.status, reply.headers, reply.read()

    with server:
        yield fetch
        server.shutdown()


def test_a_file_is_compressed_once_for_a_whole_class(fetch, monkeypatch):
    monkeypatch.setattr(gzip, "compress", Mock(wraps=gzip.compress))
    with ThreadPoolExecutor(30) as pupils:
        replies = list(pupils.map(fetch, [ASSET] * 30, [{"Accept-Encoding": "br, gzip"}] * 30))
    assert gzip.compress.call_count == 1
    for _, headers, body in replies:
        assert (headers["Content-Encoding"], gzip.decompress(body)) == ("gzip", CONTENT)
    assert (headers["Content-Type"], headers["Vary"]) == ("application/wasm", "Accept-Encoding")
    assert "immutable" in headers["Cache-Control"]
    _, headers, nothing = fetch(ASSET, {"Accept-Encoding": "gzip;q=0.5"}, "HEAD")
    assert (headers["Content-Length"], nothing) == (str(len(body)), b"")
    for refusal in ("identity", "gzip;q=0", "gzip; q=0.0, br"):
        assert fetch(ASSET, {"Accept-Encoding": refusal})[2] == CONTENT


def test_the_page_is_asked_for_each_time_and_sent_only_if_it_has_changed(fetch, tmp_path):
    _, headers, body = fetch("/?from=mail", {"Accept-Encoding": "gzip"})
    assert (body, headers["Cache-Control"]) == (b"first", "no-cache")
    known = {"If-None-Match": headers["ETag"]}
    assert fetch("/", known)[::2] == (304, b"")
    (tmp_path / "index.html").write_text("older")
    os.utime(tmp_path / "index.html", (0, 0))
    assert fetch("/", known)[::2] == (200, b"older")
    status, headers, _ = fetch("/assets/gone-0123456789.js")
    assert (status, headers["Cache-Control"]) == (404, None)


@pytest.fixture
def probe(monkeypatch):
    """Stands for the socket that finds this computer's address."""
    network = MagicMock()
    monkeypatch.setattr(invitation, "socket", network)
    return network.socket.return_value.__enter__.return_value


@pytest.fixture
def serve(monkeypatch, tmp_path, probe):
    """Gives what is printed. Whatever the host, only loopback is listened on."""

    class StopsAtOnce(SiteServer):
        def __init__(self, address, handler):
            super().__init__(("127.0.0.1", 0), handler)
            self.server_name, self.server_port = address

        serve_forever = Mock(side_effect=KeyboardInterrupt)

    for look_up in ("getfqdn", "gethostname", "gethostbyname", "gethostbyaddr", "getaddrinfo"):
        monkeypatch.setattr(socket, look_up, Mock(side_effect=AssertionError(look_up)))
    monkeypatch.setattr(site, "SiteServer", StopsAtOnce)
    monkeypatch.setattr(site, "_built_site", lambda: tmp_path)

    def serve(*flags, encoding="utf-8"):
        monkeypatch.setattr(sys, "stdout", TextIOWrapper(BytesIO(), encoding))
        assert main(["serve", *flags]) == 0
        return sys.stdout.buffer.getvalue().decode(encoding)

    return serve


def on_a_terminal(text, theme):
    """A picture of the text, in which a character is one square wide and two tall."""
    screen = Image.new("L", (80, 100), theme)
    for row, line in enumerate(text.splitlines()):
        colours, column = {"38": 255 - theme, "48": theme}, 0
        for layer, colour, sign in re.findall(r"\x1b\[0m|\x1b\[(.8);5;(\d+)m|([ ▄▀█])", line):
            if layer:
                colours[layer] = {"16": 0, "231": 255}[colour]
            elif sign:
                for half, inked in enumerate(("▀█", "▄█")):
                    shade = colours["38" if sign in inked else "48"]
                    screen.putpixel((column, 2 * row + half), shade)
                column += 1
    return screen.resize((400, 500), Image.Resampling.NEAREST)


@pytest.mark.parametrize("encoding", ["utf-8", "cp437", "cp1252", "ascii"])
def test_host_prints_the_address_for_pupils_and_a_code_that_scans(serve, probe, encoding):
    probe.getsockname.return_value = ("192.168.1.23", 50_000)
    printed, address = serve("--host", encoding=encoding), "http://192.168.1.23:8000/"
    assert printed.startswith(f"Mazes & Ladders is at {address} (Ctrl+C stops)\n")
    assert probe.method_calls == [call.connect(("198.51.100.1", 9)), call.getsockname()]
    for theme in (0, 255):
        assert (
            zxingcpp.read_barcode(on_a_terminal(printed, theme), try_invert=False).text == address
        )


def test_there_is_a_code_only_for_an_address_that_others_can_reach(serve, probe):
    assert serve() == "Mazes & Ladders is at http://127.0.0.1:8000/ (Ctrl+C stops)\n"
    assert "scan this code or type http://10.0.0.7:81/" in serve("--host", "10.0.0.7", "--port=81")
    assert probe.method_calls == []
    probe.connect.side_effect = OSError("Network is unreachable")
    here, advice = serve("--host").splitlines()
    assert "http://127.0.0.1:8000/" in here
    assert advice.startswith("No network address was found")
