"""A web server on loopback that can be stopped, and made to misbehave."""

import threading
from functools import partial
from pathlib import Path

from mazeladder.cli.server import SiteHandler, SiteServer

SITE = Path(__file__).parents[2] / "site"


class Server:
    def __init__(self, mounts=None):
        # Longest prefix first. The default is a sub-path, as on GitHub Pages.
        self.mounts = mounts or {"/school/mazes/": SITE}
        self.requests = []
        self.faults = {}  # from part of a path to a function that answers instead
        self._http = SiteServer(("127.0.0.1", 0), partial(_Handler, self))
        self.origin = f"http://127.0.0.1:{self._http.server_port}"
        self.url = self.origin + next(iter(self.mounts))
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()

    def hold_back(self, *parts):
        """Such files are not sent until the function that this returns is called."""
        release = threading.Event()

        def hold(reply):
            release.wait(60)
            SiteHandler.do_GET(reply)

        self.faults |= dict.fromkeys(parts, hold)
        return release.set

    def stop(self):
        self._http.shutdown()
        self._http.server_close()


class _Handler(SiteHandler):
    def __init__(self, owner, *arguments):
        self.owner = owner
        super().__init__(*arguments)

    def translate_path(self, path):
        for prefix, folder in self.owner.mounts.items():
            if path.startswith(prefix):
                self.directory = str(folder)
                return super().translate_path(path[len(prefix) - 1 :])
        return "/nowhere"

    def do_GET(self):  # noqa: N802
        self.owner.requests.append(self.path)
        for part, fault in list(self.owner.faults.items()):
            if part in self.path:
                return fault(self)
        return super().do_GET()

    def answer(self, body, content_type="application/octet-stream", length=None):
        self.send_response(200)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(length or len(body)))
        self.end_headers()
        self.wfile.write(body)

    def real_body(self):
        return Path(self.translate_path(self.path)).read_bytes()
