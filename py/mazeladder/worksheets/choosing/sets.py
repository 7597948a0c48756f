"""Which puzzles go in a set."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mazeladder.errors import InputError
from mazeladder.jobs import Job, Progress
from mazeladder.languages import in_language
from mazeladder.links.fields import Fields
from mazeladder.maze.levels import MAZE_LEVELS
from mazeladder.maze.looks import Look
from mazeladder.maze.making import build_maze
from mazeladder.maze.maze import Maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.messages import plural, tr
from mazeladder.worksheets.choosing.ladder_notes import notes_on, notes_on_clues
from mazeladder.worksheets.choosing.ladders import LadderSet, open_ladder_set
from mazeladder.worksheets.choosing.maze_puzzles import check_printable
from mazeladder.worksheets.choosing.mazes import choose_mazes, named_mazes
from mazeladder.worksheets.layout.ladder_item import LadderItem
from mazeladder.worksheets.layout.maze_item import MazeItem
from mazeladder.worksheets.layout.word_lines import WordLine
from mazeladder.worksheets.settings import BOX_SIDES, GROWS, PrintSettings, check_puzzle_count
from mazeladder.worksheets.sheet_ladders import ladder_item
from mazeladder.worksheets.spelling_sheets import Homework, for_one_page


class Chosen(NamedTuple):
    fields: dict[str, str]  # They name each puzzle, so that a link gives the same ones again.
    mazes: Sequence[MazeItem] = ()
    ladders: Sequence[LadderItem] = ()
    homework: Homework | None = None  # if there is a spelling list
    notes: Sequence[str] = ()
    clue_words: Sequence[str] = ()  # those that are waiting for a teacher's clue
    unused_clues: Sequence[str] = ()  # their words
    clues: Mapping[str, str] = {}  # the teacher's

    @property
    def size(self) -> int:
        return len(self.mazes) + len(self.ladders)

    def all_notes(self, settings: PrintSettings) -> list[str]:
        on_clues = notes_on_clues(settings, self.clues, self.clue_words, self.unused_clues)
        return [*self.notes, *on_clues]


def choose_items(
    settings: PrintSettings, fields: Fields, may_fall_short: bool = False
) -> Job[Chosen]:
    """The puzzles that `puzzles` names, or else a new choice. Never more than `count` asks for."""
    names, is_counted = puzzle_names(fields), bool(fields.get("count"))
    if is_counted and not (settings.is_spelling and settings.kind == "clue-ladders"):
        names = names[: settings.count]
    fields = {**fields, "seed": settings.seed}
    chosen = yield from (
        _mazes(settings, fields, names)
        if settings.kind == "mazes"
        else _ladders(settings, fields, names, may_fall_short)
    )
    if settings.only and settings.only.number > max(chosen.size, 1):
        raise InputError(
            plural(
                "This set has only {count:,} puzzle.",
                "This set has only {count:,} puzzles.",
                chosen.size,
            ),
            "only",
        )
    if names and not is_counted:
        chosen.fields.setdefault("count", str(len(names)))
    return chosen


def puzzle_names(fields: Fields) -> list[str]:
    names = fields.get("puzzles", "").replace(",", " ").split()
    check_puzzle_count(len(names), "puzzles")
    return names


def _mazes(settings: PrintSettings, fields: Fields, names: list[str]) -> Job[Chosen]:
    base, look = MazeSettings.from_fields(fields), Look.for_paper(fields)
    shared = base.to_fields() | look.to_fields()
    if settings.level in MAZE_LEVELS:
        look = look.over(MAZE_LEVELS[settings.level].look)

    def item(kind: MazeSettings, maze: Maze, index: int) -> MazeItem:
        """A page has one instruction, and so one theme."""
        themed = look.with_one_theme(kind, index // settings.per_page, settings.seed)
        return MazeItem(kind, maze, themed, settings.codes)

    if base.imported:
        check_printable([base])
        return Chosen(shared | {"count": "1"}, [item(base, (yield from build_maze(base)), 0)])
    if not fields.get("size", "").strip():
        del shared["size"]  # The level goes on choosing it.
    if fields.get("tricky", "").strip():
        shared["tricky"] = str(base.tricky)  # Even 0, or the level would choose it.
    puzzles = yield from (
        named_mazes([fields] * len(names), names)
        if names
        else choose_mazes(fields, settings.level_counts())
    )
    items = [item(puzzle.settings, puzzle.maze, index) for index, puzzle in enumerate(puzzles)]
    notes = [puzzle.settings.warning for puzzle in puzzles if puzzle.settings.warning]
    return Chosen(
        shared | {"puzzles": ",".join(puzzle.name for puzzle in puzzles)}, items, notes=notes
    )


def _ladders(
    settings: PrintSettings, fields: Fields, names: list[str], may_fall_short: bool
) -> Job[Chosen]:
    the_set = yield from open_ladder_set(settings, fields)
    ladders = yield from the_set.named(names)
    if not names or (fields.get(GROWS) and not settings.is_spelling):
        ladders = yield from the_set.filled(ladders or the_set.own_that_fit(), may_fall_short)
    items: list[LadderItem] = []
    for words in ladders:
        yield Progress(tr("Counting answers"), len(items) / len(ladders))
        items.append(ladder_item(words, the_set))
    homework = _homework(the_set)
    if homework and not names:
        ours = [item for item in items if item.words not in the_set.own]
        with in_language(settings.language):
            items = for_one_page(homework, items, ours, settings)
    blanks = dict.fromkeys(word for item in items for word in item.missing)
    used = {*blanks, *(line.word for line in homework.words)} if homework else blanks
    shared = the_set.to_fields() | {
        "puzzles": ",".join(the_set.name_of(item.words) for item in items)
    }
    if the_set.spelling:  # The list decides how many there are.
        shared["count"] = ""
    elif len(items) > settings.count:
        shared["count"] = str(len(items))
    clueless = [word for word in blanks if not the_set.has_our_clue(word)]
    unused = [word for word in the_set.help.clues if word not in used]
    notes = notes_on(the_set, len(items))
    return Chosen(shared, (), items, homework, notes, clueless, unused, the_set.help.clues)


def _homework(the_set: LadderSet) -> Homework | None:
    if not (week := the_set.week):
        return None
    words, clues = week.spelling.written | week.phrases, the_set.help.clues
    lines = [WordLine(word, written, clues.get(word, "")) for word, written in words.items()]
    return Homework(lines, BOX_SIDES[the_set.age])
