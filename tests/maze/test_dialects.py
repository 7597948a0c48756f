"""A maze written in another hand is the same maze. The writers here share no code with ours."""

import json
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageOps

from mazeladder import InputError, draw_maze, make_maze
from mazeladder.maze.formats.reading.maze_file import MazeChoices, maze_in, open_maze_file
from mazeladder.maze.formats.reading.picture import plan_of_picture

BOX = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"  # by its arms: 1 up, 2 right, 4 down, 8 left


def mazes(**fields):
    for seed in range(12):
        chance = Random(seed)
        size = f"{chance.randint(2, 9)}x{chance.randint(2, 9)}"
        given = {"size": size, "seed": seed, "braid": chance.choice([0, 60])} | fields
        yield (
            [line[::2].replace("█", "#") for line in draw_maze(**given).splitlines()],
            make_maze(**given),
        )


def opened(text):
    maze = maze_in(open_maze_file(text, MazeChoices()), MazeChoices())
    return make_maze(drawn=maze.to_field())


def respelt(wall, corridor, between="", before="", after=""):
    signs = {"#": wall, " ": corridor}
    return lambda rows: "\n".join(
        before + between.join(signs.get(sign, sign) for sign in row) + after for row in rows
    )


def with_lines(post, width, height=1):
    def write(rows):
        lines = []
        for y, row in enumerate(rows):
            even, odd = ("|", " ") if y % 2 else (post, "-")
            signs = [(odd * width if x % 2 else even) for x in range(len(row))]
            line = "".join(s if r == "#" else " " * len(s) for s, r in zip(signs, row, strict=True))
            lines += [line] * (height if y % 2 else 1)
        return "\n".join(line.rstrip() for line in lines)

    return write


def with_underscores(rows):
    def line(y):
        floors, sides = rows[y], rows[y - 1] if y else " " * len(rows[0])
        return "".join(
            "_ "[floors[x] != "#"] if x % 2 else "| "[sides[x] != "#"] for x in range(len(floors))
        )

    return "\n".join(map(line, range(0, len(rows), 2)))


def with_box_characters(rows, step=2):
    def sign(y, x):
        sides = ((y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1))
        arms = [a >= 0 and b >= 0 and "".join(rows[a : a + 1])[b : b + 1] == "#" for a, b in sides]
        return BOX[sum(arm << bit for bit, arm in enumerate(arms))] if rows[y][x] == "#" else " "

    return "\n".join(
        "".join(sign(y, x) for x in range(len(rows[0]))) for y in range(0, len(rows), step)
    )


def as_numbers(rows):
    return [[int(sign == "#") for sign in row] for row in rows]


WRITERS = {
    "stars": respelt("*", " "),
    "X and O": respelt("X", "O"),
    "w and c": respelt("w", "c", " "),
    "spaced": respelt("#", " ", " "),
    "spaced dots": respelt("#", ".", " ", before="  "),
    "doubled": respelt("XX", "  "),
    "pairs of brackets": respelt("[]", "  "),
    "emoji": respelt("⬛\ufe0f", "⬜\ufe0f"),
    "emoji and spaces": respelt("🧱", "  "),
    "spreadsheet": respelt("x", "", "\t"),
    "brackets": respelt("[x]", "[ ]"),
    "minus one": respelt("-1", " 0", " "),
    "C": lambda rows: (
        f"int maze[9][9] = {{\n{respelt('1', '0', ', ', '  {', '}, // a row')(rows)}\n}};"
    ),
    "strings": lambda rows: f"MAZE = {json.dumps(rows, indent=4)}\n\nprint(MAZE)",
    "characters": lambda rows: f"maze = {[list(row) for row in rows]}",
    "one line": lambda rows: json.dumps(as_numbers(rows)),
    "numpy": lambda rows: "[" + respelt("1.", "0.", " ", " [", "]")(rows).strip() + "]",
    "headers": lambda rows: (
        f"My maze\n{len(rows)} {len(rows[0])}\n" + "\n".join(rows) + "\nThe end"
    ),
    "sized numbers": lambda rows: f"{len(rows)} {len(rows[0])}\n" + respelt("1", "0", " ")(rows),
    "triple quotes": lambda rows: 'maze = """' + "\n".join(rows) + '""".splitlines()',
    "an object": lambda rows: json.dumps({"name": "mine", "maze": as_numbers(rows)}),
    "ruled": lambda rows: "\n".join(["-" * len(rows[0]), *rows, "=" * len(rows[0])]),
    "a box character a square": lambda rows: with_box_characters(rows, step=1),
    "double spaced": "\n\n".join,
    "+-+": with_lines("+", 1),
    "+--+": with_lines("+", 2),
    "micromouse": with_lines("o", 3),
    "tall cells": with_lines("+", 5, 2),
    "underscores": with_underscores,
    "box": with_box_characters,
}


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
def test_any_hand_gives_the_same_maze(write):
    for rows, maze in mazes():
        assert opened(write(rows))["code"] == maze["code"], write(rows)


@pytest.mark.parametrize("marks", ["SE", "se", "SG", "sf", "AB", "ab", "23", "@$", "🐭🧀"])
def test_the_usual_marks_are_the_ends(marks):
    for rows, maze in mazes(ends="centre"):
        text = respelt("#", " ", ",")(rows).translate(str.maketrans("SE", marks))
        assert opened(text)["code"] == maze["code"], text


@pytest.mark.parametrize("trail", [".", "*", "x", "o", "+", "2", "@"])
def test_a_solution_that_is_drawn_in_is_corridor(trail):
    for rows, maze in mazes(solve=True):
        assert opened("\n".join(rows).replace(".", trail))["code"] == maze["code"]


def test_a_border_of_noughts_is_pointed_out():
    plan = open_maze_file("01000\n01110\n00010\n01110\n01000", MazeChoices())
    maze_in(plan, MazeChoices())
    assert any("may be the wall" in sentence for sentence, _ in plan.remarks)


def test_a_second_kind_of_wall_is_a_question():
    text = "#######\n#S T E#\n#  T  #\n# T T #\n#######"
    with pytest.raises(InputError, match="whether “T” is wall") as caught:
        opened(text)
    assert caught.value.field == "wall"
    choices = MazeChoices(wall="#T")
    assert (
        make_maze(drawn=maze_in(open_maze_file(text, choices), choices).to_field())["solution"]
        is None
    )


@pytest.mark.parametrize(
    "text",
    [
        "#######\nS   # #\n# # # #\n# #   E\n#######\n",
        "#######\n#   # E\n# # # #\n# #   #\n#S#####\n",
        "#######\n#S  # #\n# # # #\n# #  E#\n#######\n",
    ],
)
def test_doors_stay_where_the_file_has_them(text):
    def border(rows):
        return [sign in "#█" for sign in rows[0] + rows[-1] + "".join(r[0] + r[-1] for r in rows)]

    drawn = [line[::2] for line in draw_maze(opened(text)["link"]).splitlines()]
    assert border(drawn) == border(text.splitlines())


def picture_of(rows, wall, corridor):
    def edge(at):
        return 30 + (at + 1) // 2 * wall + at // 2 * corridor

    picture = Image.new("L", (edge(len(rows[0])) + 30, edge(len(rows)) + 30), 255)
    pen = ImageDraw.Draw(picture)
    pen.text((30, 4), "Start here", 0)
    for y, row in enumerate(rows):
        for x in (x for x, sign in enumerate(row) if sign == "#"):
            pen.rectangle((edge(x), edge(y), edge(x + 1) - 1, edge(y + 1) - 1), 0)
    return picture


def in_a_frame(picture):
    return ImageOps.expand(picture, 9, 0)


def as_a_rough_copy(picture):
    saved = BytesIO()
    picture.resize([round(side * 1.37) for side in picture.size]).save(saved, "JPEG", quality=50)
    return Image.open(saved)


@pytest.mark.parametrize("copy", [Image.Image.copy, in_a_frame, as_a_rough_copy])
@pytest.mark.parametrize(("wall", "corridor"), [(2, 18), (6, 24), (12, 12)])
def test_a_picture_gives_the_same_maze(wall, corridor, copy):
    for rows, maze in mazes(size="9x7"):
        picture = copy(picture_of(rows, wall, corridor))
        for swap in (False, True):
            greys = picture.point(lambda grey, swap=swap: abs(255 * swap - grey)).tobytes()
            found = maze_in(plan_of_picture(greys, picture.width, swap), MazeChoices())
            assert make_maze(drawn=found.to_field())["code"] == maze["code"]


def test_a_picture_with_one_pixel_a_square():
    for rows, maze in mazes():
        greys = bytes(255 * (sign != "#") for row in rows for sign in row)
        found = maze_in(plan_of_picture(greys, len(rows[0]), False), MazeChoices())
        assert make_maze(drawn=found.to_field())["code"] == maze["code"]


def test_a_picture_of_something_else_is_refused():
    rings = Image.new("L", (300, 300), 255)
    for edge in range(10, 150, 20):
        ImageDraw.Draw(rings).ellipse((edge, edge, 300 - edge, 300 - edge), outline=0, width=3)
    slanted = picture_of(next(mazes(size=9))[0], 4, 20).rotate(4, fillcolor=255)
    for picture in (rings, slanted, Image.new("L", (9, 9), 255)):
        with pytest.raises(InputError, match="No grid"):
            plan_of_picture(picture.tobytes(), picture.width, False)
