"""Real Firefox and WebKit are in tests/other_browsers."""

import json
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.server import SITE
from tests.golden import GOLDEN

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPAD = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Version/18.3 Safari/605.1.15"


@pytest.mark.parametrize(
    ("user_agent", "trampoline"), [(IPAD, "JavaScript"), (None, "WebAssembly")], ids=["iPad", "PC"]
)
def test_only_apples_engine_avoids_the_fast_trampoline(new_app, user_agent, trampoline):
    app = new_app(user_agent=user_agent)
    app.page.add_init_script(path=Path(__file__).with_name("trampoline_spy.js"))
    link = list(GOLDEN)[-1]
    assert app.open(link).code == GOLDEN[link]
    assert app.page.evaluate("trampolines") == [trampoline]


LACKS = {
    "Safari 15": "delete window.DecompressionStream",
    "Chrome 99": "delete AbortSignal.prototype.throwIfAborted",
    "Firefox 113": "window.Worker = class { terminate() {} }",
}


@pytest.mark.parametrize("lack", LACKS.values(), ids=LACKS)
def test_an_older_browser_is_told_which_ones_work_before_any_download(new_app, server, lack):
    app = new_app()
    app.page.add_init_script(lack)
    for url in (server.url, (SITE / "mazes-and-ladders.html").as_uri()):
        app.url = url
        expect(app.open("#/maze?seed=a", "error").alert).to_contain_text(
            "too old. Use Chrome or Edge 100, Firefox 114, Safari 16.4"
        )
    assert not [path for path in server.requests if "python" in path or "worker" in path]


TOO_NEW = {
    "Styles": [
        "a:has(b) { color: red; }",
        "a { height: 100dvh; }",
        "a { width: 5cqw; }",
        "@media (width < 50rem) { a { color: red; } }",
        "@media not (min-width: 50rem) { a { color: red; } }",
        "@container (min-width: 5rem) { a { color: red; } }",
        "a { color: red; b { color: blue; } }",
        "a { color: color-mix(in srgb, red, blue); }",
        "a { rotate: 1turn; }",
        "a { float: inline-end; }",
    ],
    "Script": [
        "list.toSorted()",
        "Object.groupBy(list, key)",
        "Promise.withResolvers()",
        "AbortSignal.timeout(5)",
        "box.inert = true",
        "box.showPopover()",
        'matchMedia("(width >= 50rem)")',
    ],
}


def test_lint_knows_features_that_are_too_new():
    script = f"""
        import {{ tooNewInStyles as Styles }} from "./tools/too-new/styles.js";
        import {{ tooNewInScript as Script }} from "./tools/too-new/scripts.js";
        for (const [kind, samples] of Object.entries({json.dumps(TOO_NEW)}))
            for (const sample of samples)
                if (!{{ Styles, Script }}[kind](sample).length) console.log(sample);"""
    command = ["node", "--input-type=module", "--eval", script]
    assert subprocess.check_output(command, cwd=SITE.parent, text=True) == ""
