"""Which puzzles go in a set."""

from collections import Counter
from contextlib import nullcontext, suppress

from mazeladder.errors import InputError, quoted
from mazeladder.jobs import Job, Progress
from mazeladder.ladder.puzzles import LEVELS
from mazeladder.limits import MOST_PUZZLES
from mazeladder.links.fields import Fields
from mazeladder.maze.making import build_maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.messages import listed, plural, tr
from mazeladder.worksheets.choosing.ladders import (
    choose_ladders,
    ladder_name,
    named_ladders,
    spelling_ladders,
)
from mazeladder.worksheets.choosing.mazes import check_printable, choose_mazes, named_mazes
from mazeladder.worksheets.ladder_help import LadderHelp
from mazeladder.worksheets.layout.item import Chosen
from mazeladder.worksheets.layout.ladder_item import LadderItem
from mazeladder.worksheets.layout.maze_item import MazeItem
from mazeladder.worksheets.settings import PrintSettings


def choose_items(settings: PrintSettings, fields: Fields) -> Job[Chosen]:
    """The puzzles that `puzzles` names, or else a new choice. Never more than `count` asks for."""
    names = fields.get("puzzles", "").replace(",", " ").split()
    if len(names) > MOST_PUZZLES:
        raise InputError(
            tr("That is too many puzzles. The limit is {limit}.", limit=MOST_PUZZLES), "puzzles"
        )
    is_counted = bool(fields.get("count"))
    names = names[: settings.count] if is_counted else names
    choose = _mazes if settings.kind == "mazes" else _ladders
    chosen = yield from choose(settings, {**fields, "seed": settings.seed}, names)
    if settings.only and settings.only.number > len(chosen.items):
        raise InputError(
            plural(
                "This set has only {count:,} puzzle.",
                "This set has only {count:,} puzzles.",
                len(chosen.items),
            ),
            "only",
        )
    if names and not is_counted:
        chosen.fields["count"] = str(len(names))
    return chosen


def _mazes(settings: PrintSettings, fields: Fields, names: list[str]) -> Job[Chosen]:
    base = MazeSettings.from_fields(fields)
    shared = base.to_fields()
    if base.imported:
        check_printable([base])
        return Chosen([MazeItem(base, (yield from build_maze(base)))], shared | {"count": "1"})
    if not fields.get("size", "").strip():
        del shared["size"]  # The level goes on choosing it.
    puzzles = yield from (
        named_mazes(fields, names) if names else choose_mazes(fields, _level_counts(settings))
    )
    items = [MazeItem(puzzle.settings, puzzle.maze) for puzzle in puzzles]
    return Chosen(items, shared | {"puzzles": ",".join(puzzle.name for puzzle in puzzles)})


def _ladders(settings: PrintSettings, fields: Fields, names: list[str]) -> Job[Chosen]:
    help = LadderHelp.from_fields(fields)
    shared = {name: fields[name] for name in ("length", "spelling") if fields.get(name, "").strip()}
    puzzles, notes = (yield from named_ladders(names)), list(help.notes)
    if "spelling" in shared:
        # A link that names its ladders keeps them, whatever its list would make today.
        with suppress(InputError) if names else nullcontext():
            made, about_the_list = yield from spelling_ladders(shared["spelling"], settings.seed)
            puzzles = puzzles or made[: settings.count]
            notes += about_the_list
            if len(made) > len(puzzles):
                notes.append(
                    plural(
                        "Your list makes {count} ladder. Ask for that many to get all.",
                        "Your list makes {count} ladders. Ask for that many to get all.",
                        len(made),
                    )
                )
            elif len(made) < settings.count:
                notes.append(
                    plural(
                        "Your list makes only {count} ladder.",
                        "Your list makes only {count} ladders.",
                        len(made),
                    )
                )
    elif not names:
        puzzles = yield from choose_ladders(fields, settings.seed, _level_counts(settings))
    items: list[LadderItem] = []
    for puzzle in puzzles:
        yield Progress(tr("Counting answers"), len(items) / len(puzzles))
        items.append(LadderItem(puzzle, help))
    missing = dict.fromkeys(word for item in items for word in item.missing)
    if unused := [quoted(word) for word in help.clues if word not in missing]:
        notes.append(
            plural(
                "Only missing words get clues, so this is not used: {words}.",
                "Only missing words get clues, so these are not used: {words}.",
                len(unused),
                words=listed(unused),
            )
        )
    shared |= help.to_fields() | {"puzzles": ",".join(map(ladder_name, puzzles))}
    return Chosen(items, shared, notes, list(missing))


def _level_counts(settings: PrintSettings) -> dict[str, int]:
    """How many puzzles of each level. A climb spreads them evenly from the first to the last."""
    if settings.level != "climb":
        return {settings.level: settings.count}
    middles = range(1, 2 * settings.count, 2)
    return Counter(LEVELS[middle * len(LEVELS) // (2 * settings.count)] for middle in middles)
