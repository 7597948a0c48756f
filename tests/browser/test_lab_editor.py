import ast

from playwright.sync_api import expect

from tests.browser.app import App
from tests.browser.lab import code_of, editor, line_number

# Two-space lines that are no guide: in a docstring, in brackets, after a backslash, in a comment.
MISLEADING = '''\
def f(a,
  b):
>"""Takes:
  a:
    b:
      c
>"""
>table = {1:
>  2, 3:
>  4}
  # note:
>total = a + \\
  b
>if a:
>>return b'''
MENDED = {
    "print(“it’s”)": 'print("it’s")',
    "print(‘it’s’, ‘the dogs’ bones’)": "print('it’s', 'the dogs’ bones')",
    'x = "a” ': 'x = "a" ',
    'print("a”, "b”)': 'print("a", "b")',
    'print("“hi”", “# no”)  # don’t': 'print("“hi”", "# no")  # don’t',
    "“””It’s\n– a note.”””": '"""It’s\n– a note."""',
    "x = f“{d[‘a’]} – {x:–^9}”": "x = f\"{d['a']} – {x:–^9}\"",
    "if x:\n\u00a0\u00a0x\u200b\u2009= 3 – 2 − 1": "if x:\n  x = 3 - 2 - 1",
    "if f（a，b【0】）：\u3000x = “好，”": 'if f(a,b[0]): x = "好，"',
}
LEGAL = """\
print("“hi”", '‘a’', "“”", "\\"”", 'it’s' if é else "a”, “b")  # don’t –\u00a0“
x = f"{d["“"]}（\u00a0）"
'''“a” '
–'''"""


def paste(app, code):
    editor(app).press("Control+a")
    editor(app).evaluate(
        """(editor, code) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", code);
            editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        code,
    )


def press(app, keys):
    for key in keys.split():
        app.page.keyboard.press(key)


def expect_breakpoints(app, *lines):
    expect(app.page.locator(".breakpoint")).to_have_text([str(line) for line in lines])
    spoken = app.page.locator(".editor + p.spoken")
    expect(spoken).to_contain_text([", ".join(map(str, lines)) + "."] if lines else [])


def visit_the_maze_and_come_back(app, meanwhile=lambda: None):
    app.page.get_by_role("link", name="Maze", exact=True).click()
    expect(editor(app)).to_have_count(0)
    meanwhile()
    app.page.get_by_role("link", name="Lab", exact=True).click()
    expect(editor(app)).to_be_visible()


def test_the_code_keeps_its_own_indentation(app):
    app.open("#/lab")
    for unit in ("\t", " " * 2, " " * 3, " " * 4, " " * 8):
        paste(app, MISLEADING.replace(">", unit))
        press(app, "Enter a Enter Backspace i f Space b : Enter b Enter Shift+Tab Shift+Tab Tab c")
        assert code_of(app) == f"{MISLEADING}\n>>a\n>if b:\n>>b\n>c".replace(">", unit)
        ast.parse(code_of(app))
    paste(app, "if a:")
    press(app, "Enter b")
    assert code_of(app) == "if a:\n    b"


def test_indentation_is_read_from_a_file_and_after_a_reload(app, tmp_path):
    (tmp_path / "a.py").write_text("if a:\n\tb")
    app.open("#/lab").page.locator("input[type=file]").set_input_files(tmp_path / "a.py")
    expect(editor(app)).to_contain_text("if a:")
    editor(app).press("Control+End")
    press(app, "Enter c")
    app.page.reload()
    editor(app).press("Control+End")
    press(app, "Enter d")
    assert code_of(app) == "if a:\n\tb\n\tc\n\td"


def test_a_function_from_elsewhere_keeps_its_indentation(app):
    code = "def f():\n    if a:\n        b\ndef g():\n\tc"
    paste(app.open("#/lab"), code)
    press(app, "Enter d Control+Home End Enter e")
    assert code_of(app) == code.replace("f():", "f():\n    e") + "\n\td"


def test_strays_are_explained_and_mended_in_one_step(app):
    app.open("#/lab")
    for pasted, mended in MENDED.items():
        paste(app, pasted)
        shown = code_of(app)
        app.click("Mend them")
        assert code_of(app) == mended
        ast.parse(mended)
        expect(app.button("Mend them")).to_have_count(0)
        press(app, "Control+z")
        assert code_of(app) == shown
    paste(app, "x = 1\nprint(“it’s”)")
    app.page.reload()
    expect(app.page.locator(".strays")).to_contain_text("Line 2 has a curly quote “")
    expect(editor(app).locator(".stray")).to_have_text(["“", "”"])
    line_number(app, 1).click()
    assert app.settle().violations() == []
    paste(app, LEGAL)
    assert code_of(app) == LEGAL
    expect(editor(app).locator(".stray")).to_have_count(0)
    expect(app.button("Mend them")).to_have_count(0)


def test_undo_the_cursor_and_breakpoints_survive_going_away(app):
    paste(app.open("#/lab"), "a\nb\nc")
    press(app, "ArrowUp F9 1")
    app.choose("Exercise", "maze")
    expect_breakpoints(app)
    visit_the_maze_and_come_back(app.choose("Exercise", "walls"))
    expect_breakpoints(app, 2)
    editor(app).press("Control+z")
    press(app, "2")
    assert code_of(app) == "a\nb2\nc"

    def edit_in_another_tab():
        other = App(app.page.context.new_page(), app.url).open("#/lab")
        editor(other).press("Control+Home")
        press(other, "x Enter Control+End y")
        app.page.wait_for_function("() => JSON.stringify(localStorage).includes('cy')")

    visit_the_maze_and_come_back(app, edit_in_another_tab)
    assert code_of(app) == "x\na\nb2\ncy"
    expect_breakpoints(app, 3)
    editor(app).press("Control+z")
    assert code_of(app) == "a\nb2\nc"
    expect_breakpoints(app, 2)


def test_breakpoints_move_with_their_lines(app):
    paste(app.open("#/lab"), "if a:\n    b\n    c\nd")
    press(app, "F9")
    line_number(app, 2).click()
    expect(app.page.get_by_text("Breakpoint set on line 2.")).to_be_attached()
    expect_breakpoints(app, 2, 4)
    for keys, lines in [
        ("Control+Home ArrowDown Enter", (3, 5)),
        ("End Enter e", (3, 6)),
        ("Alt+ArrowUp", (4, 6)),
        ("ArrowDown Control+Shift+k", (5,)),
        ("Control+z", (4, 6)),
        ("Control+End F9", (4,)),
        ("Control+a Delete", ()),
    ]:
        press(app, keys)
        expect_breakpoints(app, *lines)


def test_a_tap_sets_a_breakpoint_on_a_phone(new_app):
    app = new_app(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    line_number(app.open("#/lab"), 2).tap()
    expect_breakpoints(app, 2)
    expect(editor(app)).not_to_be_focused()
    assert line_number(app, 2).bounding_box()["height"] >= 24
    line_number(app, 2).tap()
    expect_breakpoints(app)


def test_escape_and_tab_leave_even_with_a_selection(app):
    paste(app.open("#/lab"), "a")
    press(app, "Control+a Escape Tab")
    expect(app.button("Run")).to_be_focused()
    assert code_of(app) == "a"
