"""Faults in mid-use. Those of starting and updating are in test_starting and test_offline."""

import pytest
from playwright.sync_api import expect

from mazeladder import make_maze

CHANGE_SEEDS = """async ([from, to, waits]) => {
    const labels = [...document.querySelectorAll("label")];
    const { control } = labels.find((label) => label.textContent === "Seed");
    const root = document.documentElement;
    let onReady = () => {};
    new MutationObserver(() => root.dataset.state === "ready" && onReady())
        .observe(root, { attributes: true });
    for (let seed = from; seed < to; seed++) {
        control.value = seed;
        control.dispatchEvent(new Event("change"));
        await new Promise((resolve) => (waits ? (onReady = resolve) : setTimeout(resolve)));
    }
}"""
COUNT_GROWTH = """() => {
    const { grow } = WebAssembly.Memory.prototype;
    self.grown = 0;
    WebAssembly.Memory.prototype.grow = function (pages) {
        self.grown += pages;
        return grow.call(this, pages);
    };
}"""


def test_the_network_is_lost_during_the_first_visit(new_app, server):
    for part in (".txt", "rest"):
        server.faults[part] = lambda reply: reply.answer(b"x", length=99)
    app = new_app(service_workers="allow").open("#/maze?seed=a")
    expect(app.page.get_by_text("Not saved for offline use")).to_be_visible()
    assert app.click("New maze").code == make_maze(app.link)["code"]
    expect(app.open("#/ladder?from=cat&to=cot", "error").alert).to_contain_text("network")
    server.faults.clear()
    assert app.click("Try again").ladder() == ["cat", "cot"]
    app.page.evaluate("dispatchEvent(new Event('online'))")
    expect(app.page.get_by_text("Works offline")).to_be_visible()


@pytest.mark.parametrize("death", ["reportError(new Error('Out of luck'))", "close()"])
def test_the_worker_dies_in_mid_job(new_app, death):
    app = new_app()  # with a worker of its own
    app.page.clock.install()
    app.open("#/maze?seed=a").page.evaluate("location.hash = '#/maze?size=1000&seed=b'")
    expect(app.page.get_by_role("progressbar", name="Making the maze")).to_be_visible()
    with app.page.workers[0].expect_event("close"):
        app.page.workers[0].evaluate(f"void setTimeout(() => {death})")
    app.page.clock.run_for(6000)
    expect(app.alert).to_contain_text("Python stopped")
    assert app.click("New maze").code == make_maze(app.link)["code"]


def test_a_worker_that_is_only_busy_is_left_alone(new_app):
    app = new_app().open("#/maze?seed=a")
    worker = app.page.workers[0]
    worker.evaluate("() => { for (const end = Date.now() + 7000; Date.now() < end; ); }")
    assert app.click("New maze").code == make_maze(app.link)["code"]
    assert app.page.workers[0] is worker


def test_the_last_of_200_rapid_changes_wins(app):
    app.open("#/maze?size=60&seed=a").page.evaluate(CHANGE_SEEDS, [0, 200, False])
    assert app.settle().code == make_maze(size=60, seed=199)["code"] == make_maze(app.link)["code"]


def test_500_mazes_in_a_row_do_not_grow_memory(new_app):
    app = new_app(viewport={"width": 400, "height": 400})
    devtools = app.page.context.new_cdp_session(app.page)

    def page_heap():
        devtools.send("HeapProfiler.collectGarbage")
        return devtools.send("Runtime.getHeapUsage")

    app.open("#/maze?size=30&seed=a").page.evaluate(CHANGE_SEEDS, [0, 50, True])
    app.page.workers[0].evaluate(COUNT_GROWTH)
    before = page_heap()
    app.page.evaluate(CHANGE_SEEDS, [50, 550, True])
    after = page_heap()
    assert app.code == make_maze(size=30, seed=549)["code"]
    assert app.page.workers[0].evaluate("grown") == 0
    # One maze's arrays are about 60 KB, so keeping each would add 30 MB.
    assert all(
        after[kind] - before[kind] < 1_000_000 for kind in ("usedSize", "backingStorageSize")
    )
