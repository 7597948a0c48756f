"""How a set of worksheets is laid out. Other fields say which puzzles go on them."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple, Self

from mazeladder.errors import InputError, quoted
from mazeladder.ladder.puzzles import LEVELS, PuzzleSettings, level_pars
from mazeladder.languages import read_language
from mazeladder.limits import LONGEST_INSTRUCTION, LONGEST_TITLE, MOST_PUZZLES
from mazeladder.links.fields import Fields, read_choice, read_number, read_switch, without_empty
from mazeladder.links.seeds import read_seed
from mazeladder.maze.levels import MAZE_LEVELS
from mazeladder.messages import Lazy, language_field, plural, tr
from mazeladder.text.lines import one_line
from mazeladder.words.ages import AGES, ANY_AGE
from mazeladder.words.list_choice import ListChoice
from mazeladder.words.word_list import BUNDLED_LISTS

_SPELLING_FIELDS = ("spelling", "week", "learn")
_LADDER_FIELDS = (
    "age",
    "words",
    "with",
    *_SPELLING_FIELDS,
    "own",
    "mark",
    "rungs",
    "bank",
    "clues",
)
_MAZE_FIELDS = ("shape", "size", "algo", "braid", "ends", "mask", "drawn")
_MAZE_LOOKS = ("look", "thickness", "theme")
KIND_FIELDS = {
    "mazes": (*_MAZE_FIELDS, "tricky", "weave", "reveal", "start", "end", *_MAZE_LOOKS),
    "ladders": ("length", *_LADDER_FIELDS),
    "clue-ladders": _LADDER_FIELDS,
    "book": ("sections", "author", "binding", *_MAZE_LOOKS),
}
LADDER_KINDS = ("ladders", "clue-ladders")
KIND_LABELS = {
    "mazes": Lazy("Mazes"),
    "ladders": Lazy("Word ladders"),
    "clue-ladders": Lazy("Clue ladders"),
    "book": Lazy("Puzzle book"),
}
KINDS = tuple(KIND_FIELDS)
PRINT_LEVELS = (*MAZE_LEVELS, "climb")
LADDERS_NEAREST_LEVEL = {"starter": "easy", "expert": "hard"}
# In millimetres.
PAPERS = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "a5": (148.0, 210.0),
    "6x9": (152.4, 228.6),
}
LADDER_PAPERS = ("a4", "letter")
PAPER_LABELS = {
    # Translators: These are sizes of paper.
    "a4": Lazy("A4"),
    "letter": Lazy("Letter, 8.5 × 11 in"),
    "a5": Lazy("A5"),
    "6x9": Lazy("6 × 9 in"),
}
PER_PAGE = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # columns and rows
MOST_CLUE_LADDERS_A_PAGE = 2
BOX_SIDES = dict(zip((*AGES, ANY_AGE), (13.5, 11.5, 9.5, 10), strict=True))  # in millimetres
_BOXES_DOWN_A_THIRD = 60  # millimetres of them, on a third of a page
GROWS = "grows"  # No link has this field. It lets a set keep its ladders and take more.
_LOOK_FIELDS = {"per-page", "paper", "title", "name-lines", "keys", "qr", "only"}
_LOOK_FIELDS |= {"keys-per-page", "mark", "rungs", "bank", "clues", "week", "learn"}
_LOOK_FIELDS |= {*_MAZE_LOOKS, "codes", "author", "binding", "lang", "instruction"}


class Only(NamedTuple):
    """The one page to print again."""

    number: int  # of a puzzle on it, from 1
    key: bool

    def to_field(self) -> str:
        return f"key-{self.number}" if self.key else str(self.number)


@dataclass(frozen=True)
class PrintSettings:
    seed: str
    kind: str = "mazes"
    count: int = 30
    per_page: int = 1
    is_best_fit: bool = False  # Nobody chose `per_page`, so it follows the ladders' height.
    is_spelling: bool = False  # Every child gets all the sheets.
    learn: bool = True  # A spelling sheet lists the words to learn.
    keys_per_page: int = 0  # as many as on a sheet of mazes, or a list of ladders' answers
    paper: str = "a4"
    title: str = ""
    instruction: str = ""  # in place of ours
    language: str = ""  # Empty is the user's own.
    name_lines: bool = True
    keys: bool = True
    qr: bool = True
    only: Only | None = None
    level: str = "medium"
    codes: bool = True  # and seeds, beside each maze. A book usually has none.

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        count = read_number(fields, "count", range(1, MOST_PUZZLES + 1), cls.count)
        kind = read_choice(fields, "kind", KINDS, cls.kind)
        is_spelling = kind in LADDER_KINDS and bool(fields.get("spelling", "").strip())
        if is_spelling and not fields.get("puzzles"):
            kind = "clue-ladders"
        per_page = _read_per_page(fields, "per-page", 0)
        if kind == "clue-ladders" and is_spelling:
            per_page = 0
        elif kind == "clue-ladders" and per_page > MOST_CLUE_LADDERS_A_PAGE:
            raise InputError(tr("Clue ladders print one or two to a page."), "per-page")
        level = read_choice(fields, "level", PRINT_LEVELS, cls.level)
        if kind in LADDER_KINDS:
            level = LADDERS_NEAREST_LEVEL.get(level, level)
        return cls(
            seed=read_seed(fields),
            kind=kind,
            count=count,
            per_page=per_page or _best_fit(kind, level, fields),
            is_best_fit=not per_page and kind in LADDER_KINDS,
            is_spelling=is_spelling,
            learn=read_switch(fields, "learn", cls.learn),
            keys_per_page=_read_per_page(fields, "keys-per-page", cls.keys_per_page),
            paper=_read_paper(fields, kind),
            title=read_line(fields.get("title", ""), "title"),
            instruction=read_line(
                fields.get("instruction", ""), "instruction", LONGEST_INSTRUCTION
            ),
            language=read_language(language_field() | without_empty(fields)),
            name_lines=read_switch(fields, "name-lines", cls.name_lines),
            keys=read_switch(fields, "keys", cls.keys),
            qr=read_switch(fields, "qr", cls.qr),
            only=_read_only(fields.get("only", "").strip(), count),
            level=level,
            codes=read_switch(fields, "codes", kind != "book"),
        )

    @property
    def has_ladders(self) -> bool:
        return self.kind in LADDER_KINDS

    def level_counts(self) -> dict[str, int]:
        """How many puzzles of each level. A climb spreads them evenly from first to last."""
        if self.level != "climb":
            return {self.level: self.count}
        middles = range(1, 2 * self.count, 2)
        return Counter(LEVELS[middle * len(LEVELS) // (2 * self.count)] for middle in middles)

    def to_fields(self) -> dict[str, str]:
        fields = {
            "kind": self.kind,
            "count": str(self.count),
            "level": self.level,
            "per-page": "" if self.is_best_fit else str(self.per_page),
            "keys-per-page": str(self.keys_per_page or ""),
            "paper": self.paper,
            "title": self.title,
            "instruction": self.instruction,
            "lang": self.language,
            "name-lines": "" if self.name_lines else "0",
            "keys": "1" if self.keys else "0",
            "qr": "" if self.qr else "0",
            "learn": "" if self.learn else "0",
            "codes": "" if self.codes == (self.kind != "book") else str(int(self.codes)),
            "only": self.only.to_field() if self.only else "",
            "seed": self.seed,
        }
        return without_empty(fields)


def fields_of_other_kinds(kind: str) -> list[str]:
    every = dict.fromkeys(name for names in KIND_FIELDS.values() for name in names)
    return [name for name in every if name not in KIND_FIELDS[kind]]


def chooses_new_puzzles(kind: str, changed: Collection[str]) -> bool:
    """A set keeps its puzzles if only their look changes, or if the change itself names them."""
    harmless = _LOOK_FIELDS.union(fields_of_other_kinds(kind))
    return "puzzles" not in changed and not harmless.issuperset(changed)


def check_puzzle_count(count: int, field: str) -> None:
    if count > MOST_PUZZLES:
        raise InputError(
            tr("That is too many puzzles. The limit is {limit}.", limit=MOST_PUZZLES), field
        )


def read_line(text: str, field: str, longest: int = LONGEST_TITLE) -> str:
    """A line of the user's own, to be printed."""
    line = one_line(text)
    if len(line) > longest:
        raise InputError(
            plural(
                "{text} is too long. The limit is {count} character.",
                "{text} is too long. The limit is {count} characters.",
                longest,
                text=quoted(line),
            ),
            field,
        )
    return line


def _best_fit(kind: str, level: str, fields: Fields) -> int:
    """The most puzzles a page on which a child still has room to write."""
    if kind != "ladders":
        return MOST_CLUE_LADDERS_A_PAGE if kind == "clue-ladders" else 1
    choice, hardest = ListChoice.from_fields(fields), LEVELS[-1] if level == "climb" else level
    age = choice.reader_age
    asked = choice.to_fields() | {"length": fields.get("length", "")}
    length = PuzzleSettings.from_fields(asked).length_for(age)
    height = (level_pars(length, hardest)[-1] + 1) * BOX_SIDES[age]
    is_plain = choice.words in BUNDLED_LISTS and not (fields.get("clues") or fields.get("own"))
    return 6 if is_plain and height <= _BOXES_DOWN_A_THIRD else 4


def _read_paper(fields: Fields, kind: str) -> str:
    if fields.get("paper", "").strip() == "8.5x11":
        return "letter"
    paper = read_choice(fields, "paper", PAPERS, PrintSettings.paper)
    if kind in LADDER_KINDS and paper not in LADDER_PAPERS:
        raise InputError(tr("Ladders need A4 or Letter paper, to leave room for writing."), "paper")
    return paper


def _read_per_page(fields: Fields, name: str, default: int) -> int:
    return int(read_choice(fields, name, list(map(str, PER_PAGE)), str(default)))


def _read_only(text: str, count: int) -> Only | None:
    if not text:
        return None
    match = re.fullmatch(r"(key[- ]?)?([0-9]{1,9})", text.lower())
    if not match or not 1 <= int(match[2]) <= count:
        raise InputError(
            tr(
                "There is no puzzle {text} to print again. Give a number from 1 to {count} for "
                "its sheet, or one such as key-1 for its key.",
                text=quoted(text),
                count=count,
            ),
            "only",
        )
    return Only(int(match[2]), key=bool(match[1]))
