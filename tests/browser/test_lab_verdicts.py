"""The page's verdicts: the same as the command's, and fair to ordinary programs."""

from playwright.sync_api import expect

from mazeladder.bridge.lab_sandbox import check
from mazeladder.jobs import finish
from tests.browser.lab import WORKING, result, write

SLEEPY = WORKING["walls"].replace("    return", "    time.sleep(60)\n    return")
ORDINARY = f"""\
import argparse, decimal, doctest, fractions, statistics, sys, time, unittest
sys.stdout.reconfigure(encoding="utf-8")
assert statistics.mean([fractions.Fraction(1, 2)]) == decimal.Decimal("0.5")
{SLEEPY}
if __name__ == "__main__":
    unittest.main()
print(list_walls(int(sys.argv[1]), int(sys.stdin.readline())))
"""
# Each is wrong in a way that rests on set order, hashes or chance.
UNSTEADY = {
    "walls": """\
import random
def list_walls(rows, cols):
    cells = range(rows * cols)
    walls = {(c, c + 1) for c in cells if (c + 1) % cols} | {(c, c + cols) for c in cells[:-cols]}
    return [wall for wall in walls if random.random() > 0.01 and hash(str(wall)) % 50]
""",
    "ladder": """\
def find_ladder(words, start, end):
    waiting, ladders = {start}, {start: [start]}
    while waiting:
        word = waiting.pop()
        for new in words - set(ladders):
            if len(new) == len(word) and sum(a != b for a, b in zip(new, word)) == 1:
                ladders[new] = ladders[word] + [new]
                waiting.add(new)
    return ladders.get(end)
""",
}


def test_an_ordinary_program_passes_and_is_told_what_did_not_run(app):
    write(app.open("#/lab"), ORDINARY).click("Check")
    expect(result(app)).to_contain_text("Passed")
    expect(result(app)).to_contain_text("main guard at line 16")
    expect(result(app)).to_contain_text("no keyboard")


def test_the_page_says_what_cpython_says(app):
    for exercise, code in UNSTEADY.items():
        write(app.open(f"#/lab?exercise={exercise}"), code).button("Check").click()
        (finding,) = finish(check(exercise, code, draws=False))["findings"]
        causes = [f"Likely cause: {cause}" for cause in finding["causes"]]
        said = [finding["call"], finding["symptom"], *causes]
        expect(result(app).locator(".call, .symptom, .cause")).to_have_text(said)
        expect(result(app).locator(".sentence")).to_contain_text(finding["symptom"])


def test_the_clock_gives_no_verdict_on_work_that_cannot_be_counted(new_app):
    app = new_app()
    app.page.clock.install()
    app.open("#/lab")
    verdict = result(app).locator(".verdict")
    # The first falls silent. The second keeps telling the page its line.
    for body in ("sum(range(10**12))", "while True: sum(range(10**5))"):
        write(app, f"def list_walls(rows, cols):\n    {body}").button("Check").click()
        expect(result(app)).to_contain_text("Checking")
        while not verdict.count():
            app.page.clock.run_for(5000)
        expect(verdict).to_contain_text("Could not finish")
        expect(verdict).to_contain_text("it is not known whether the code is right")
