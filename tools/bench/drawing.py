"""The rows about large pictures. Each takes turns with its baseline, in one browser."""

from inspect import getsource
from statistics import median

from playwright.sync_api import Browser, Page

from tools.bench.algorithms import SIDE, bare_kruskal
from tools.bench.pages import READY, new_page, time_link

USUAL_PACE, FASTEST_PACE = "All in 30 s", "All in 2 s"
_COUNT_FRAMES = """(milliseconds) => new Promise((resolve) => {
    let [frames, began] = [0, 0];
    requestAnimationFrame(function count() {
        began ||= performance.now();
        const passed = performance.now() - began;
        if (passed >= milliseconds) return resolve(1000 * frames / passed);
        frames += 1;
        requestAnimationFrame(count);
    });
})"""
_RUN_IN_PYODIDE = """(program) => new Promise((resolve, reject) => {
    const script = `import { loadPyodide } from "${location.origin}/pyodide/pyodide.mjs";
        postMessage((await loadPyodide()).runPython(${JSON.stringify(program)}));`;
    const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = new Worker(address, { type: "module" });
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
})"""
_TIME_BARE_LOOP = f"""
from random import Random
from time import perf_counter
SIDE = {SIDE}
{getsource(bare_kruskal)}
bare_kruskal(20)  # Our page, too, has made a small maze first.
began = perf_counter()
passages = bare_kruskal(1000)
1000 * (perf_counter() - began)
"""
_NOTE_TASKS = """() => {
    window.longest = 0;
    new PerformanceObserver((list) => {
        for (const task of list.getEntries()) longest = Math.max(longest, task.duration);
    }).observe({ type: "longtask" });
}"""
_NOTE_HEAP = """() => {
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages) {
        self.heap = this;
        return grow.call(this, pages);
    };
}"""


def timeline_frames(
    browser: Browser, origin: str, fields: str, pace: str, rounds: int = 3
) -> tuple[float, float]:
    """Frames a second while a 100x100 maze is watched, and on an empty page: the medians."""
    ours, idle = [], []
    with new_page(browser) as empty, new_page(browser) as page:
        page.goto(f"{origin}/site/#/maze?size=100&seed=bench&mode=watch&{fields}")
        page.wait_for_selector(READY)
        page.get_by_label("Speed", exact=True).select_option(label=pace)
        slider = page.get_by_role("slider", name="Step")
        last = int(slider.get_attribute("max") or 0)
        for turn in range(rounds):
            idle.append(empty.evaluate(_COUNT_FRAMES, 1000))
            # The usual pace is sampled all along the recording. The fastest plays most of it.
            slider.fill(str(last * turn // rounds if pace == USUAL_PACE else 0))
            page.get_by_role("button", name="Play", exact=True).click()
            ours.append(page.evaluate(_COUNT_FRAMES, 1800))
            slider.fill("0")  # That pauses it.
    return median(ours), median(idle)


def million_cells(browser: Browser, origin: str, rounds: int = 3) -> dict[str, float]:
    """The best milliseconds, of ours and of the bare loop; and our worst heap and longest task."""
    runs = []
    for _ in range(rounds):
        with new_page(browser) as page:
            page.goto(origin)
            bare = page.evaluate(_RUN_IN_PYODIDE, _TIME_BARE_LOOP)
        with new_page(browser) as page:
            runs.append({"bare": bare} | _draw_a_million_cells(page, origin))
    chosen = {"ours": min, "bare": min, "heap": max, "task": max}
    return {name: choose(run[name] for run in runs) for name, choose in chosen.items()}


def _draw_a_million_cells(page: Page, origin: str) -> dict[str, float]:
    page.goto(f"{origin}/site/#/maze?seed=bench")
    page.wait_for_selector(READY)
    page.workers[0].evaluate(_NOTE_HEAP)
    page.evaluate(_NOTE_TASKS)
    time = time_link(page, "#/maze?size=1000&seed=bench")
    page.locator(".caption", has_text="Dead ends").wait_for()
    page.mouse.move(500, 400)
    for zoom in (-300, -600, -900):
        page.mouse.wheel(0, zoom)
        page.mouse.down()
        page.mouse.move(300, 250, steps=20)
        page.mouse.move(500, 400, steps=20)
        page.mouse.up()
        page.wait_for_selector(READY)
    heap = page.workers[0].evaluate("heap.buffer.byteLength")
    return {"ours": time, "heap": heap / 1e6, "task": page.evaluate("longest")}
