"""Only our own error may come out of a reader. `make fuzz` goes on for minutes."""

import json
import os
from importlib import import_module
from inspect import signature
from io import BytesIO
from itertools import count, takewhile
from pathlib import Path
from pkgutil import iter_modules
from random import Random
from time import monotonic
from urllib.parse import quote

import openpyxl
import pytest

from mazeladder import bridge, draw_maze
from mazeladder.cli import main
from mazeladder.lab.exercises import EXERCISES
from mazeladder.lab.homework.handing_in import write_homework
from mazeladder.links.link import read_link
from mazeladder.links.versions import NEEDS
from mazeladder.maze.bitmap import Bitmap
from tests.golden import GOLDEN
from tests.mangling import (
    as_saved,
    mangled,
    mangled_field,
    mangled_record,
    mangled_zip,
    perhaps_mangled,
)
from tests.test_backup import FILE, WORK

CASES = Path(__file__).with_name("cases")
MORE_SECONDS = int(os.environ.get("FUZZ_SECONDS", 0))
MAZE_LINKS = [link for link in GOLDEN if "size=1" in link and "150" not in link]
SHEET_LINKS = [
    "#/print?kind=ladders&count=2&spelling=cat,dog&bank=1&clues=cot:bed&seed=a",
    "#/print?kind=ladders&count=2&length=3&level=easy&mark=1&rungs=1&puzzles=cat_dog,pig_bag&seed=a",
    "#/print?kind=clue-ladders&count=2&age=6&own=Pets:cat,cot&puzzles=cat_cot,hen_pen&seed=a",
    "#/print?kind=clue-ladders&count=2&words=cama,casa,masa&with=age-6&seed=a",
    "#/print?kind=ladders&spelling=Week 1: cat, hat%0AWeek 2: dog, log&week=2&learn=0&seed=a",
]
LINKS = [
    "#/maze?drawn=0.34.7x5.eNpj5730Zz0ABXkCkg&solve=1",
    "#/maze?trail=4&mode=play",
    "#/maze?daily=2027-03-29",
    "#/maze?size=7&seed=a&weave=50&tricky=1&start=3&end=30&look=rounded&theme=bee",
    "#/maze?size=12&seed=a&reveal=cat&palette=fire&thickness=thin&heat=1&lang=es",
    "#/maze?size=2x1&seed=a&mode=watch&watch=make&rank=0&compress=0&small-steps=1&ask=1",
    "#/maze?size=1x2&seed=a&braid=100&mode=watch&watch=solve&solver=wall-follower&step=end",
    "#/ladder?trail=2&mode=play",
    "#/ladder?from=cat&to=cot&words=common&avoid=bat&resize=1&any-ends=1&mode=explore",
    "#/ladder?from=cat&to=dog&words=cat,cot,dot,dog&mode=watch&solver=two-ended&step=3",
    "#/ladder?from=cat&to=dog&mode=all&page=9",
    "#/ladder?length=3&level=easy&daily=2026-01-02",
    "#/ladder?kind=clue&age=8&daily=9999-12-31",
    "#/ladder?clued=eNpLTixRSM4vUUgB43QAKsQFYA&age=6&mode=play",
    "#/print?count=2&size=5&seed=a&title=Hi&keys=1&puzzles=1,2_6x6_t1&instruction=Go&codes=0",
    "#/print?count=2&size=2&seed=a&per-page=6&keys-per-page=2&only=key-2&name-lines=0&qr=0&lang=zh",
    "#/print?kind=book&sections=1 easy hex,1 starter room&binding=3&paper=a5&author=Me&seed=a",
    *SHEET_LINKS,
    "#/lab?exercise=maze&bug=2&code=eNpTVji8kqugKDOvRMNQkwsAJSkEcw",
    "#/lab?homework=walls,maze&mode=mark",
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


def values_by_field():
    """Those that the links above hold, and all that have a name."""
    values = {"left-out": {"mask"}, "small": {"1"}}
    for link in (*MAZE_LINKS, *LINKS):
        for name, value in read_link(link).fields.items():
            values.setdefault(name, set()).add(value)
    for fields in NEEDS.values():
        for name, needs in fields.items():
            values.setdefault(name, set()).update(needs.named)
    return {name: sorted(found) for name, found in values.items()}


VALUES = values_by_field()


def ask(call_name, /, **arguments):
    """As the page does. There is no result for an error of ours, or if the work is long."""
    call = bridge.Call(call_name, json.dumps(arguments))
    for _ in range(12):
        if "progress" not in (reply := json.loads(call.advance())):
            break
    return reply.get("result")


def show(tab, link, changes, names=""):
    form = {"names": {"text": names, "picked": []}, "address": "https://example.org/"}
    more = form | {"paper": "a4"} if tab == "print" else {}
    return ask(f"{tab}.show", link=link, changes=changes, **more)


def some_fields(tab, chance):
    fields = {}
    for _ in range(chance.randrange(3)):
        name = chance.choice(list(NEEDS[tab] if chance.random() < 0.8 else VALUES))
        value = chance.choice(VALUES[name])
        fields[name] = chance.choice([value, value, value, "", "0", mangled_field(value, chance)])
    return fields


def some_link(chance):
    return chance.choice(LINKS if chance.random() < 0.8 else MAZE_LINKS).removesuffix("&v=1")


def link_text(chance, _):
    link = some_link(chance)
    ask("share.fragment_of", pasted=mangled(link, chance))
    show(read_link(link).tab, mangled(link, chance), {})


def link_fields(chance, _):
    """Fields in odd company, from a link and from the form."""
    tab, fields = read_link(some_link(chance))
    if chance.random() < 0.3:
        name = chance.choice(list(fields))
        fields[name] = mangled_field(fields[name], chance)
    pairs = (fields | some_fields(tab, chance)).items()
    link = f"#/{tab}?" + "&".join(f"{name}={quote(value)}" for name, value in pairs)
    view = show(tab, link, some_fields(tab, chance))
    if view and tab == "print":
        ask("print.pages", order=view["order"], first=0, count=2)
    elif view and tab == "maze":
        ask(chance.choice(["play.rules", "measures.of_maze"]), fields=view["fields"])
        ask("files.export", fields=view["fields"], format=chance.choice(["text", "svg", "json"]))
    elif view and tab == "ladder":
        climbed, word = [perhaps_mangled("cot", chance)], perhaps_mangled("dot", chance)
        ask("ladder_play.turn", fields=view["fields"], climbed=climbed, word=word)
        ask("ladder_play.hints", fields=view["fields"], climbed=climbed)


def mask(chance, _):
    bitmap = Bitmap(5, 4, bytes(chance.random() < 0.5 for _ in range(20)))
    text = mangled(bitmap.pack(), chance) if chance.random() < 0.7 else bitmap.pack()
    shape = chance.choice(["square", "hex", "triangle", "circle"])
    ask(
        "maze.show",
        link="",
        changes={"mask": text, "shape": shape, "size": str(chance.randint(2, 5))},
    )


def sheet_edit(chance, _):
    view = show("print", chance.choice(SHEET_LINKS), {})
    for _ in range(3):
        if not view:
            return
        puzzles = view["fields"]["puzzles"].split(",")
        ladder = {"fields": view["fields"], "number": chance.randint(1, len(puzzles))}
        words = chance.choice(["cat cot dot", "cat coat boat", "cama casa", "hen pen", "cat dog"])
        typed = {
            "title": perhaps_mangled("Pets", chance),
            "words": perhaps_mangled(words, chance),
            "clues": {word: mangled("A bed", chance) for word in words.split()[1:]},
        }
        edit = chance.choice(["add", "change", "swap", "remove"])
        if edit == "swap":
            changes = ask("sheet_edits.swap", **ladder, attempt=chance.randrange(3))
        elif edit == "remove":
            changes = ask("sheet_edits.remove", **ladder)
        else:
            ladder["number"] *= edit == "change"
            ask("sheet_edits.draft", **ladder)
            changes = (ask("sheet_edits.check", **ladder, typed=typed) or {}).get("changes")
        view = show("print", view["link"], changes or {})


def read_table(data, chance, folder, tab=""):
    (folder / "list").write_bytes(data)
    ask(
        "tables.read",
        kind=chance.choice(["words", "spelling", "names", "clues"]),
        file=str(folder / "list"),
        encoding=chance.choice(["", "", "", "", "utf-16", "gb18030", "idna"]),
        tab=tab,
        columns=chance.choice([None, None, [], [0], [1, 0], [7]]),
        rows={chance.randint(1, 3): chance.random() < 0.5 for _ in range(chance.randrange(3))},
        each_cell=chance.random() < 0.2,
    )


def table(chance, folder):
    read_table(as_saved(mangled(chance.choice(LISTS), chance), chance), chance, folder)


def workbook(chance, folder):
    book, saved = openpyxl.Workbook(), BytesIO()
    cells = ["Word", "First name", "cat", "Li, Amy", "two\nlines", "=A1", " ", None, 1.5, True]
    for tab in (book.active, book.create_sheet("Class")):
        tab.sheet_state = "hidden" if tab.title == "Class" and chance.random() < 0.3 else "visible"
        for _ in range(chance.randrange(5)):
            tab.append(chance.choices(cells, k=chance.randrange(4)))
    book.save(saved)
    data = chance.choice([saved.getvalue(), mangled_zip(saved.getvalue(), chance)])
    read_table(data, chance, folder, tab=chance.choice(["", "", "Class"]))


def typed_list(chance, _):
    """A register, a spelling list, clues or a teacher's own ladders, pasted into a form."""
    text = mangled(chance.choice(LISTS), chance)
    box = chance.choice(["names", "spelling", "clues", "own", "words", "dialog"])
    if box == "names":
        show("print", "#/print?count=1&size=2&seed=a&puzzles=1", {}, text)
    elif box == "dialog":
        ask("puzzles.spelling", text=text, age=chance.choice(VALUES["age"]))
    else:
        show("print", chance.choice(SHEET_LINKS), {box: text})


def picture(chance, folder):
    if chance.random() < 0.5:
        width, height = chance.randint(1, 9), chance.randint(1, 9)
        rows = [chance.choices([0, 90, 255], k=width) for _ in range(height)]
    else:  # a maze, with a few blots
        lines = draw_maze(size=chance.randint(2, 4), seed=chance.random()).splitlines()
        rows = [
            [255 * ((sign == " ") ^ (chance.random() < 0.02)) for sign in line[::2]]
            for line in lines
        ]
    scale = chance.randint(1, 4)
    pixels = b"".join(bytes(grey for grey in row for _ in range(scale)) * scale for row in rows)
    (folder / "picture").write_bytes(pixels)
    width, wall = len(rows[0]) * scale, chance.choice(["", "white"])
    ask("files.read_maze", file=str(folder / "picture"), picture_width=width, wall=wall)


def maze_file(chance, folder):
    path = folder / "maze.txt"
    path.write_bytes(as_saved(mangled(chance.choice(MAZE_FILES), chance), chance))
    flags = chance.choice([[], [], [], ["--wall", chance.choice("#0 |")], ["--start", "1,1"]])
    arguments = [chance.choice(["maze", "solve"]), str(path), *flags]
    assert main([*arguments, "--out", str(folder / "out.json")]) < 3


def pasted_maze(chance, _):
    text = perhaps_mangled(chance.choice(MAZE_FILES), chance)
    if chance.random() < 0.2:
        record = json.loads(MAZE_FILES[2])
        text = json.dumps(
            mangled_record({key: record[key] for key in ("version", "fields")}, chance)
        )
    boxes = {"wall": chance.choice("#01 |@"), "start": "1,1", "end": "2,3"}
    chosen = chance.sample(list(boxes), chance.randrange(3))
    given = {box: perhaps_mangled(boxes[box], chance) for box in chosen}
    if fields := (ask("files.read_maze", text=text, **given) or {}).get("fields"):
        show("maze", "", fields)


def as_json(record, chance):
    if chance.random() < 0.2:
        return mangled(json.dumps(record), chance)
    return json.dumps(mangled_record(record, chance))


def backup(chance, _):
    here = json.dumps(mangled_record(WORK, chance))
    ask("backup.restore", text=as_json(FILE, chance), here=here)
    ask("backup.save", here=here)


def homework(chance, folder):
    works, file = [], str(folder / "work")
    for _ in range(chance.randint(1, 3)):
        name = chance.choice(list(EXERCISES))
        code = EXERCISES[name].starter
        record = json.loads(write_homework("Amy Li", [name], {name: code}, {"walls": "x = 1"}))
        text = chance.choice([as_json(record, chance), mangled(code, chance)])
        Path(file).write_bytes(as_saved(text, chance))
        path = chance.choice(["class/Amy Li/maze.py", "li_123_456_walls (1).py", "amy.json"])
        works.append(ask("homework.read", file=file, path=perhaps_mangled(path, chance)))
        ask("lab.open_code", file=file, exercise=name)
    ask("homework.arrange", works=list(filter(None, works)), chosen=chance.choice([[], [name]]))


def lab_input(chance, _):
    name = chance.choice(list(EXERCISES))
    check = EXERCISES[name].check
    example = check.write_case(check.example())
    typed = {box.name: perhaps_mangled(example.get(box.name, ""), chance) for box in check.inputs}
    ask("lab.read_input", exercise=name, fields=typed)


def public_address(chance, _):
    address = mangled(chance.choice(["https://example.org:80/a/", "example.org", "[::1]"]), chance)
    if found := ask("share.public_address", here="file:///a.html", typed=address, built=""):
        ask("share.qr_code", text=found["address"])


ROUNDS = {link_text: 300, link_fields: 300, sheet_edit: 20, typed_list: 40, workbook: 40}
ROUNDS |= dict.fromkeys([mask, table, maze_file, pasted_maze, picture, backup, lab_input], 400)
ROUNDS |= {homework: 100, public_address: 100}


@pytest.mark.parametrize("fuzzer", ROUNDS, ids=lambda fuzzer: fuzzer.__name__)
def test_only_our_own_error_comes_out(fuzzer, tmp_path):
    until = monotonic() + MORE_SECONDS
    for seed in takewhile(lambda seed: seed < ROUNDS[fuzzer] or monotonic() < until, count()):
        try:
            fuzzer(Random(seed), tmp_path)
        except Exception as error:
            error.add_note(f"with seed {seed}")
            raise


def test_every_field_of_a_link_is_fuzzed():
    assert [name for name in VALUES if not VALUES[name]] == [], "Add it to one of LINKS."


def test_every_call_that_takes_a_file_or_a_text_is_fuzzed():
    for module in iter_modules(bridge.__path__):
        import_module(f"{bridge.__name__}.{module.name}")
    source = Path(__file__).read_text("utf-8")
    takes = {name: signature(call).parameters.keys() for name, call in bridge.CALLS.items()}
    readers = [name for name in takes if takes[name] & {"file", "text", "typed", "pasted"}]
    assert [name for name in readers if f'"{name}"' not in source] == []
