"""Opening any file that holds a maze: text, a shared maze file, or our own JSON."""

import json
import re
from typing import Any, NamedTuple

from mazeladder.errors import InputError, Remark
from mazeladder.links.link import read_fields
from mazeladder.maze.formats.reading.ends import chosen_square, with_ends
from mazeladder.maze.formats.reading.finding import find_rows
from mazeladder.maze.formats.reading.line_art import STROKES, is_line_art, plan_of_lines
from mazeladder.maze.formats.reading.plan import Plan
from mazeladder.maze.formats.reading.signs import read_marks
from mazeladder.maze.formats.reading.squares import plan_of_squares
from mazeladder.maze.imported import ImportedMaze
from mazeladder.messages import Lazy, tr
from mazeladder.text.decoding import USUAL_ENCODINGS, decode

# The highest "version" of a JSON maze file that this copy understands.
FILE_VERSION = 1

_NOT_OURS = Lazy("This JSON file is not a maze saved by Mazes & Ladders.")


class MazeChoices(NamedTuple):
    """What the user says of a file. Whatever is empty is worked out."""

    wall: str = ""
    start: str = ""  # as ROW,COLUMN
    end: str = ""
    encoding: str = ""


def open_maze_file(source: bytes | str, choices: MazeChoices) -> dict[str, str] | Plan:
    """The fields in a JSON file of ours, or else the plan of a text maze."""
    # The Windows console's encoding has blocks and box characters.
    text, assumed = (
        decode(source, choices.encoding, ["cp437"]) if isinstance(source, bytes) else (source, "")
    )
    if re.match(r'\s*\{\s*["}]', text):
        saved = _parsed(text)
        arrays = [each for each in saved.values() if isinstance(each, list)]
        if "fields" in saved or "link" in saved or not arrays:
            return _fields_in(saved)
        text = max(map(json.dumps, arrays), key=len)  # Another program's maze
    rows, remarks = find_rows(text)
    lines, wall = [row.squares for row in rows if row.squares.strip()], choices.wall
    plan = None
    if not wall and is_line_art(lines):
        plan, wall = plan_of_lines(lines), STROKES
    plan = plan or plan_of_squares(rows, wall)
    if assumed:
        remarks.append(
            Remark(
                tr("Not Unicode, so read as {encoding}.", encoding=USUAL_ENCODINGS[assumed]),
                "encoding",
            )
        )
    plan.remarks[:0] = remarks
    return plan


def maze_in(plan: Plan, choices: MazeChoices) -> ImportedMaze:
    """The plan keeps a record of what was guessed."""
    starts = chosen_square(plan, choices.start, "start")
    ends = chosen_square(plan, choices.end, "end")
    marked = read_marks(plan, bool(choices.wall), wanted=(not starts, not ends))
    return with_ends(plan, starts or marked[0], ends or marked[1])


def _parsed(text: str) -> dict[str, Any]:
    try:
        saved: dict[str, Any] = json.loads(text)
    except json.JSONDecodeError as error:
        line, column = error.lineno, error.colno
        if text[error.pos :].startswith("{"):
            message = tr(
                "At line {line}, column {column}: a second maze begins. A file holds one.",
                line=line,
                column=column,
            )
        else:
            message = tr(
                "At line {line}, column {column}: this file is damaged.", line=line, column=column
            )
        raise InputError(message) from None
    except (RecursionError, ValueError):
        raise InputError(str(_NOT_OURS)) from None
    return saved


def _fields_in(saved: dict[str, Any]) -> dict[str, str]:
    version, fields, link = saved.get("version", 1), saved.get("fields"), saved.get("link")
    if isinstance(version, int) and version > FILE_VERSION:
        raise InputError(
            tr("This copy of Mazes & Ladders is too old for this file. Open it in a newer copy.")
        )
    if fields is None and isinstance(link, str):
        fields = read_fields("maze", link, {})
    if not isinstance(fields, dict) or not all(isinstance(each, str) for each in fields.values()):
        raise InputError(str(_NOT_OURS))
    if version != FILE_VERSION or not (fields.get("seed") or fields.get("drawn")):
        raise InputError(str(_NOT_OURS))
    return fields
