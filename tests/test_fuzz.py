"""Only our own error may come out of a parser. `make fuzz` goes on for minutes."""

import json
import os
from itertools import count, takewhile
from pathlib import Path
from random import Random
from time import monotonic

import pytest

from mazeladder import draw_maze
from mazeladder.bridge import Call
from mazeladder.cli import main
from mazeladder.maze.bitmap import Bitmap
from tests.golden import GOLDEN

CASES = Path(__file__).with_name("cases")
ROUNDS = 400
MORE_SECONDS = int(os.environ.get("FUZZ_SECONDS", 0))
PIECES = [
    *[
        "0",
        "1",
        "9",
        "-1",
        "00",
        "99999",
        "x",
        ".",
        ",",
        ";",
        "=",
        "&",
        "#",
        "%",
        "%00",
        "%0A",
        "%ED%A0%80",
        "%F0%9F%90%A2",
        "+",
        "~",
        ":",
        "@",
        "S",
        "E",
        "█",
        "■",
        "é",
        "学",
        "²",
        "٣",
    ],
    *[
        "\0",
        "\t",
        "\r",
        "\n",
        " ",
        '"',
        "\ufeff",
        "\u0301",
        "[",
        "]",
        "{",
        "}",
        "null",
        "&left-out=mask",
    ],
    *(
        f"&{pair}"
        for pair in [
            "mode=watch",
            "mode=play",
            "mode=all",
            "mode=explore",
            "watch=solve",
            "solver=wall-follower",
            "step=end",
            "shape=circle",
            "shape=triangle",
            "algo=smash",
            "algo=eller",
            "ends=centre",
            "ends=farthest",
            "braid=100",
            "size=2",
            "size=2x1",
            "size=1x2",
            "mask=ring",
            "solve=1",
            "heat=1",
            "small-steps=1",
            "ask=1",
            "trail=36",
            "daily=9999-12-31",
            "resize=1",
            "any-ends=1",
            "words=cat,cot",
            "with=full",
            "from=",
            "to=",
            "page=9",
            "level=climb",
            "only=2",
            "per-page=6",
            "kind=ladders",
        ]
    ),
]
LINKS = [
    *(link for link in GOLDEN if "size=1" in link and "150" not in link),
    "#/maze?drawn=0.34.7x5.eNpj5730Zz0ABXkCkg&solve=1&v=1",
    "#/maze?trail=4&mode=play&v=2",
    "#/maze?daily=2027-03-29&v=2",
    "#/ladder?trail=2&mode=play&v=2",
    "#/ladder?from=cat&to=cot&words=common&avoid=bat&v=1",
    "#/ladder?from=cat&to=dog&words=cat,cot,dot,dog&mode=watch&step=3&v=1",
    "#/ladder?length=3&level=easy&daily=2026-01-02&v=1",
    "#/print?count=2&size=5&seed=a&title=Hi&keys=1&puzzles=1,2&v=1",
    "#/print?kind=ladders&count=2&spelling=cat,dog&bank=1&clues=cot:bed&seed=a&v=1",
    "#/print?kind=clue-ladders&count=2&age=6&own=Pets:cat,cot&puzzles=cat_cot,hen_pen&seed=a&v=2",
    "#/print?kind=clue-ladders&count=2&words=cama,casa,masa&with=age-6&seed=a&v=2",
    "#/ladder?clued=eNpLTixRSM4vUUgB43QAKsQFYA&age=6&mode=play&v=2",
    "#/maze?size=7&seed=a&weave=50&tricky=1&start=3&end=30&look=rounded&theme=bee&v=2",
    "#/maze?size=12&seed=a&reveal=cat&palette=fire&thickness=thin&v=2",
    "#/print?kind=book&sections=1 easy hex,1 starter room&binding=3&paper=a5&seed=a&v=2",
    "#/lab?exercise=maze&bug=2&v=1",
]
MAZE_FILES = [
    *(
        draw_maze(size="4x3", seed="a", **more)
        for more in ({}, {"style": "squares"}, {"format": "json"})
    ),
    "--@-\n@---\n--@-\n",
    "#####\n#S E#\n#####\n",
    "1,0,1\n1,0,0\n1,1,1\n",
]
LISTS = ["Week 3\n1. Cat\n2. año\n", 'word,count\n"cat",3\ndog,4\n', "• 学生\n• 医生", "a;b\tc d"]
LISTS += ["Class 3\nSurname,First name\nLi,Amy (SEN)\n", "Li, Amy\nNg, Bo", "cat: It purrs\ndog: "]
LISTS += [path.read_text("latin-1") for path in sorted(CASES.glob("[nw]*/*"))]
MAZE_FILES += [path.read_text("utf-8") for path in sorted(CASES.glob("mazes/*"))]


def mangled(text, chance):
    for _ in range(chance.randint(1, 4)):
        at = chance.choice([chance.randrange(len(text) + 1), len(text)])
        gone = chance.choice([0, 0, 1, 1, 5])
        text = text[:at] + chance.choice([*PIECES, "", text[at : at + 9]]) + text[at + gone :]
    return text


def as_saved(text, chance):
    data = bytearray(text.encode(chance.choice(["utf-8", "utf-8", "utf-16", "gb18030"])))
    if data and chance.random() < 0.2:
        data[chance.randrange(len(data))] = chance.randrange(256)
    return bytes(data)


def ask(name, **arguments):
    """As the page does, but giving up on work that turns out to be long."""
    call = Call(name, json.dumps(arguments))
    for _ in range(12):
        if not call.advance().startswith('{"progress"'):
            return


def link(chance, _):
    text = chance.choice(LINKS[-7:] if chance.random() < 0.6 else LINKS)
    tab, text = text[2 : text.index("?")], text.removesuffix("&v=1")
    form = (
        {"names": {"text": "", "picked": []}, "address": "", "paper": "a4"}
        if tab == "print"
        else {}
    )
    ask(f"{tab}.show", link=mangled(text, chance), changes={}, **form)


def mask(chance, _):
    bitmap = Bitmap(5, 4, bytes(chance.random() < 0.5 for _ in range(20)))
    text = mangled(bitmap.pack(), chance) if chance.random() < 0.7 else bitmap.pack()
    shape = chance.choice(["square", "hex", "triangle", "circle"])
    ask(
        "maze.show",
        link="",
        changes={"mask": text, "shape": shape, "size": str(chance.randint(2, 5))},
    )


def table(chance, folder):
    (folder / "list").write_bytes(as_saved(mangled(chance.choice(LISTS), chance), chance))
    ask(
        "tables.read",
        kind=chance.choice(["words", "names", "clues"]),
        file=str(folder / "list"),
        columns=chance.choice([None, None, [], [0], [1, 0]]),
        rows={chance.randint(1, 3): chance.random() < 0.5 for _ in range(chance.randrange(3))},
    )


def picture(chance, folder):
    width, height, scale = chance.randint(1, 9), chance.randint(1, 9), chance.randint(1, 4)
    rows = [bytes(chance.choices([0, 90, 255], k=width)) for _ in range(height)]
    pixels = b"".join(bytes(grey for grey in row for _ in range(scale)) * scale for row in rows)
    (folder / "picture").write_bytes(pixels)
    wall = chance.choice(["", "white"])
    ask("files.read_maze", file=str(folder / "picture"), picture_width=width * scale, wall=wall)


def maze_file(chance, folder):
    path = folder / "maze.txt"
    path.write_bytes(as_saved(mangled(chance.choice(MAZE_FILES), chance), chance))
    flags = chance.choice([[], [], [], ["--wall", chance.choice("#0 |")], ["--start", "1,1"]])
    arguments = [chance.choice(["maze", "solve"]), str(path), *flags]
    assert main([*arguments, "--out", str(folder / "out.json")]) < 3


@pytest.mark.parametrize(
    "parser", [link, mask, table, maze_file, picture], ids=lambda f: f.__name__
)
def test_only_our_own_error_comes_out(parser, tmp_path):
    until = monotonic() + MORE_SECONDS
    for seed in takewhile(lambda seed: seed < ROUNDS or monotonic() < until, count()):
        try:
            parser(Random(seed), tmp_path)
        except Exception as error:
            error.add_note(f"with seed {seed}")
            raise
