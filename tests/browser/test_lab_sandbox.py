"""The worker that runs students' code, driven without the Lab's tab, under the site's policy."""

import json
import subprocess

import pytest

from tests.browser.server import SITE

RIGHT = """
def list_walls(rows, cols):
    cells = range(rows * cols)
    return [(c, c + 1) for c in cells if (c + 1) % cols] + [(c, c + cols) for c in cells[:-cols]]
"""
CALL = """([name, code]) => sandbox.callSandbox(name, { exercise: "walls", code })
    .then(({ printed, finding, passed }) => ({ printed, passed, said: finding?.symptom }),
          (error) => ({ said: error.message }))"""


@pytest.fixture(scope="module")
def script():
    assets = {
        f"{path.stem[:-11]}{path.suffix}": {
            "url": f"assets/{path.name}",
            "size": path.stat().st_size,
        }
        for path in (SITE / "assets").iterdir()
    }
    entry = 'export * from "./js/lab/sandbox.js"; export * from "./js/lab/sandbox-frame.js";'
    command = ["node_modules/.bin/esbuild", "--bundle", "--global-name=made"]
    command += [f"--define:ASSETS={json.dumps(assets)}", '--define:RELEASE="test"']
    bundle = subprocess.check_output(command, input=entry, cwd=SITE.parent, text=True)
    return f"() => {{ {bundle}; window.sandbox = made }}"


def run(page, code, name="run"):
    return page.evaluate(CALL, [f"lab_sandbox.{name}", code])


USUAL_MODULES = """
from __future__ import annotations
import collections, heapq, queue, itertools, functools, random, math, string
import typing, dataclasses, copy, bisect, re, time, pprint, graphlib, timeit
@dataclasses.dataclass(order=True, slots=True)
class Room:
    cell: int
    doors: list[int] = dataclasses.field(default_factory=list)
class Pair(typing.NamedTuple):
    a: int
@functools.singledispatch
def show(thing): ...
@show.register
def _(thing: int): ...
typing.get_type_hints(Room), dataclasses.asdict(copy.deepcopy(Room(1))), random.seed("a")
collections.Counter("aab").most_common(1), string.Template("$a").substitute(a=1)
time.strptime("2020", "%Y"), re.sub("(a)", r"\\1", "a"), queue.PriorityQueue().put(1)
print(Room(1), Pair(2))
"""


def test_the_usual_modules_work_and_one_run_cannot_spoil_the_next(app, script):
    app.open().page.evaluate(script)
    answer = run(app.page, USUAL_MODULES + RIGHT)
    assert answer == {"printed": "Room(cell=1, doors=[]) Pair(a=2)\n", "said": None, "passed": None}
    run(app.page, "import builtins\nbuiltins.range = None")
    assert run(app.page, RIGHT, "check")["passed"]


SWALLOWS = "def f():\n    while True:\n        x = 1\nwhile True:\n    try: f()\n    except: pass"
CACHED = """import functools, sys; sys.setrecursionlimit(10**6)
f = functools.cache(lambda n: f(n + 1))
f(0)"""
CHAIN = "chain = ()\nfor _ in range(200_000): chain = (chain,)\ndel chain"


def test_runaway_code_ends_with_its_line(app, script):
    app.open().page.evaluate(script)
    for code, message in {
        SWALLOWS: "still running at line 2",
        CACHED: "deep at line 2",
        "kept = []\nwhile True: kept.append(bytes(10**8))": "out of memory at line 2",
        CHAIN: "nested too deep for this browser",
        "import os\nos._exit(1)": "made Python itself stop at line 2",
    }.items():
        assert message in run(app.page, code)["said"]


def test_stop_works_and_so_does_the_next_run_even_offline(new_app, server, script):
    page = new_app(service_workers="allow").open().page
    page.evaluate("navigator.serviceWorker.ready")
    page.reload()
    server.stop()
    page.evaluate(script)
    stopped = page.evaluate(
        """(code) => {
            const stop = new AbortController();
            const onProgress = ({ doing }) => doing === "Checking" && stop.abort();
            const options = { signal: stop.signal, onProgress };
            return sandbox.callSandbox("lab_sandbox.check", { exercise: "walls", code }, options)
                .catch((error) => error.name);
        }""",
        "def list_walls(rows, cols): return 10**10**10",
    )
    assert stopped == "AbortError"
    assert run(page, "print('again')" + RIGHT)["printed"] == "again\n"
    assert page.locator("iframe").count() <= 1


REACHES = """
import importlib
js = importlib.import_module("js")  # The Lab refuses `import js`, but that is no wall.
def request():
    asking = js.XMLHttpRequest.new()
    asking.open("GET", URL, False)
    asking.send()
for name, attempt in {
    "request": request,
    "script": lambda: js.importScripts(URL),
    "eval": lambda: js.eval(f"import('{URL}')"),
    "database": lambda: js.indexedDB.open("any"),
    "caches": lambda: js.caches.keys(),
}.items():
    try:
        attempt()
    except Exception:
        print(name)
print(js.origin)
"""
# These fail later than Python's run ends, so a script in the same frame waits for each.
REACHES_LATER = """
const ended = (thing) => new Promise((end) => {
    thing.onopen = thing.onmessage = () => end("reached");
    thing.onerror = (event) => end("refused", event.preventDefault());
});
postMessage(await Promise.all([
    fetch(SECRET, { mode: "no-cors" }).then(() => "reached", () => "refused"),
    ended(new WebSocket(SECRET.replace("http", "ws"))),
    ended(new Worker(`data:text/javascript,import '${SECRET}'`, { type: "module" })),
]));
"""
IN_THE_FRAME = """(source) => new Promise((resolve) => {
    sandbox.walledWorker(source).port.onmessage = ({ data }) => resolve(data);
})"""


@pytest.mark.parametrize("edition", ["hosted", "single file"])
def test_code_reaches_neither_network_nor_storage(browser, server, script, edition):
    # Not the `app` fixture, which takes a refusal by the policy for a fault.
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(server.url if edition == "hosted" else (SITE / "mazes-and-ladders.html").as_uri())
        page.evaluate(script)
        printed = run(page, f"URL = '{server.url}secret'{REACHES}")["printed"].split()
        assert printed == ["request", "script", "eval", "database", "caches", "null"]
        source = f"const SECRET = '{server.url}secret';{REACHES_LATER}"
        assert page.evaluate(IN_THE_FRAME, source) == ["refused"] * 3
        asks = "import sys\nsys.modules['mazeladder.on_demand'].page_file('lists/mine')"
        assert "lists/mine" in run(page, asks)["said"]
    assert not [path for path in server.requests if "secret" in path]
