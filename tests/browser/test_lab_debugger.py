from playwright.sync_api import expect

from tests.browser.lab import editor, line_number, result, write

SETS = """\
class DisjointSets:
    def __init__(self, n):
        self.parent = list(range(n))
    def find(self, x):
        if self.parent[x] != x:
            self.parent[x] = self.find(self.parent[x])
        return self.parent[x]
    def union(self, a, b):
        root_a = self.find(a)
        root_b = self.find(b)
        self.parent[root_b] = root_a
"""
DEEP = "def list_walls(rows, cols):\n    return list_walls(rows + 1, cols) if rows < 40 else 1 / 0"


def named_list(app, name):
    return app.page.get_by_role("list", name=name, exact=True)


def expect_stack(app, *calls):
    expect(named_list(app, "Call stack").get_by_role("listitem")).to_have_text(list(calls))


def test_skipping_about_in_a_case_of_her_own(app):
    write(app.open("#/lab?exercise=union-find"), SETS)
    line_number(app, 9).click()
    app.click("Input").field("How many numbers").fill("20")
    app.field("Calls").fill("union(18, 20)")
    expect(app.click("Run with this").alert).to_contain_text("from 0 to 19")
    expect(app.field("Calls")).to_have_attribute("aria-invalid", "true")
    app.field("Calls").fill("union(18, 19), union(0, 18), find(19)")
    app.button("Run with this").click()

    expect_stack(app, "union(18, 19), line 9")
    expect(editor(app).locator(".next")).to_contain_text("root_a = self.find(a)")
    for button, stack in [
        ("Step over", ["union(18, 19), line 10"]),
        ("Step back over", ["union(18, 19), line 9"]),
        ("Next breakpoint", ["union(0, 18), line 9"]),
        ("Step on", ["find(0), line 5", "union(0, 18), line 9"]),
        ("Step back out", ["union(0, 18), line 9"]),
        ("Step on", ["find(0), line 5", "union(0, 18), line 9"]),
        ("Step out", ["union(0, 18), line 10"]),
        ("Previous breakpoint", ["union(0, 18), line 9"]),
        ("Previous breakpoint", ["union(18, 19), line 9"]),
    ]:
        expect_stack(app.click(button), *stack)

    app.choose("Speed", "3").click("Play")
    expect(app.button("Play")).to_be_visible()
    expect_stack(app, "union(0, 18), line 9")

    line_number(app, 6).click()
    expect_stack(app.click("Next breakpoint"), "find(19), line 6")
    parents = named_list(app, "Variables").locator(".items li")
    expect(parents.nth(19)).to_have_text("19 18")
    expect_stack(app.click("Step over"), "find(19), line 7")
    expect(parents.nth(19).locator("mark")).to_have_text("0")
    expect(parents.nth(19)).to_be_in_viewport(ratio=1)
    expect(parents.locator("mark")).to_have_count(1)
    assert app.violations_in_both_themes() == []


def test_a_deep_stack_leaves_the_variables_in_view(app):
    write(app.open("#/lab"), DEEP)
    app.click("Run").page.keyboard.press("End")
    expect(named_list(app, "Variables")).to_be_in_viewport(ratio=1)
    result(app).locator("summary").click()
    expect(result(app).get_by_text("list_walls(3, 4), line 2")).to_be_visible()


def test_the_case_that_failed_is_stepped_through_and_kept_for_run(app):
    app.open("#/lab?exercise=walls&bug=1").click("Check")
    call, symptom = (result(app).locator(part).inner_text() for part in (".call", ".symptom"))
    expect(result(app).locator(".sentence")).to_have_text(symptom)
    expect_stack(app.click("Step through this case"), f"{call}, line 2")
    expect(editor(app).locator(".next")).to_contain_text("walls = []")

    expect(result(app.click("Run")).locator(".symptom")).to_have_text(symptom)
    app.click("Input")
    assert call == "list_walls({}, {})".format(
        *(app.field(label).input_value() for label in ("Rows", "Columns"))
    )


def test_a_phone_shows_the_next_line_beside_the_buttons(new_app):
    app = new_app(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    write(app.open("#/lab?exercise=union-find"), SETS.replace("[root_b]", "[b]"))
    app.click("Check").click("Step through this case")
    for line in ("3 self.parent = list(range(n))", "9 root_a = self.find(a)"):
        expect(result(app).locator(".next-line")).to_have_text(line)
        app.click("Step on").click("Step on")
        expect(result(app).locator(".next-line")).to_be_in_viewport(ratio=1)
    assert app.violations_in_both_themes() == []
