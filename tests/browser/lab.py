"""The Lab, as the tests drive it."""

from playwright.sync_api import expect

from mazeladder.lab.exercises import EXERCISES
from mazeladder.lab.homework.handing_in import write_homework

WORKING = {name: exercise.working for name, exercise in EXERCISES.items()}


def editor(app):
    return app.page.get_by_role("textbox", name="Your code")


def write(app, code):
    editor(app).press("Control+a")
    app.page.keyboard.insert_text(code)
    return app


def code_of(app):
    return "\n".join(editor(app).locator(".cm-line").all_text_contents())


def result(app):
    return app.page.get_by_role("region", name="Result")


def line_number(app, line):
    return app.page.locator(".cm-lineNumbers").get_by_text(str(line), exact=True).last


def shared_link(app, button="Share"):
    """Opens the dialog, and closes it again."""
    expect(app.click(button).field("Link")).not_to_have_value("")
    url = app.field("Link").input_value()
    app.click("Close")
    return url[url.index("#") :]


def homework_file(name, answers, saved=""):
    text = write_homework(name, list(answers), answers, {}, saved)
    return {"name": f"{name}.json", "mimeType": "application/json", "buffer": text.encode()}


def choose_files(app, files):
    app.page.locator("input[type=file]:not([webkitdirectory])").set_input_files(files)
    app.page.get_by_role("table").wait_for()
    return app.settle()
