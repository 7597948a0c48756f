"""Opening any file that holds a maze: text, a shared maze file, or our own JSON."""

import json
import re

from mazeladder.decoding import decode_file
from mazeladder.errors import InputError
from mazeladder.links import read_fields
from mazeladder.maze.imported import ImportedMaze
from mazeladder.maze.reading.ends import find_ends
from mazeladder.maze.reading.notations import END, OPEN, START, WALL
from mazeladder.maze.reading.sheet import Sheet

# The highest "version" of a JSON maze file that this copy understands.
FILE_VERSION = 1

_IS_OPEN = bytes.maketrans((WALL + OPEN + START + END).encode(), bytes([0, 1, 1, 1]))
_NOT_OURS = "This JSON file is not a maze saved by Mazes & Ladders."


def read_maze_file(data: bytes) -> dict[str, str]:
    """The fields that name the maze in a file."""
    text = _decode(data)
    if _is_json(text):
        return _read_json(text)
    return {"drawn": _read_text(text).to_field()}


def read_text_maze(data: bytes) -> ImportedMaze:
    """The maze in a text file, in the file's own squares."""
    text = _decode(data)
    if _is_json(text):
        raise InputError("This is JSON, not a text maze. Try: mazeladder maze FILE --solve")
    return _read_text(text)


def _decode(data: bytes) -> str:
    if re.match(rb"\s*<(\?xml|svg)|\x89PNG|\xff\xd8\xff|%PDF", data):
        raise InputError("A picture cannot be opened as a maze. Save the maze as Text or JSON.")
    # The Windows console's encoding has both of our blocks.
    text = decode_file(data, otherwise="cp437")
    if text is None:
        raise InputError("This is not a text file. Save the maze as plain text, in UTF-8.")
    return text


def _is_json(text: str) -> bool:
    return text.lstrip().startswith("{")


def _read_text(text: str) -> ImportedMaze:
    sheet = Sheet(text)
    is_open = sheet.squares.encode().translate(_IS_OPEN)
    return ImportedMaze(sheet.columns, sheet.rows, is_open, *find_ends(sheet))


def _read_json(text: str) -> dict[str, str]:
    try:
        saved = json.loads(text)
    except json.JSONDecodeError as error:
        is_batch = text[error.pos :].startswith("{")
        trouble = "a second maze begins. A file holds one" if is_batch else "this file is damaged"
        raise InputError(f"At line {error.lineno}, column {error.colno}: {trouble}.") from None
    except (RecursionError, ValueError):
        raise InputError(_NOT_OURS) from None
    version, fields, link = saved.get("version", 1), saved.get("fields"), saved.get("link")
    if isinstance(version, int) and version > FILE_VERSION:
        raise InputError(
            "This copy of Mazes & Ladders is too old for this file. Open it in a newer copy."
        )
    if fields is None and isinstance(link, str):
        fields = read_fields("maze", link, {})
    if not isinstance(fields, dict) or not all(isinstance(each, str) for each in fields.values()):
        raise InputError(_NOT_OURS)
    if version != FILE_VERSION or not (fields.get("seed") or fields.get("drawn")):
        raise InputError(_NOT_OURS)
    return fields
