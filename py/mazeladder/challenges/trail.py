"""A trail is a row of puzzles, in chapters that each bring in one new thing."""

from typing import NamedTuple

from mazeladder.links.fields import Fields, read_number
from mazeladder.links.link import read_link
from mazeladder.messages import Lazy


class Chapter(NamedTuple):
    title: Lazy
    about: Lazy
    picture: str  # the name of a sketch
    puzzles: tuple[str, ...]  # the fields of each, as a link writes them


class Stage(NamedTuple):
    number: int  # from 1
    chapter: Chapter
    fields: Fields


class Trail:
    """Stars are kept by a stage's number, so new stages go at the end."""

    def __init__(self, *chapters: Chapter) -> None:
        self.chapters = chapters
        puzzles = ((chapter, text) for chapter in chapters for text in chapter.puzzles)
        self.stages = [
            Stage(number, chapter, read_link(f"?{text}").fields)
            for number, (chapter, text) in enumerate(puzzles, 1)
        ]

    def stage_in(self, fields: Fields) -> Stage | None:
        number = read_number(fields, "trail", range(1, len(self.stages) + 1), 0)
        return self.stages[number - 1] if number else None
