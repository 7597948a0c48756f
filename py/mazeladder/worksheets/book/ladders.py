"""A section of ladders, chosen as a set of ladder sheets is."""

from collections.abc import Sequence
from dataclasses import replace

from mazeladder.errors import InputError
from mazeladder.jobs import Job
from mazeladder.ladder.variety import Variety
from mazeladder.messages import tr
from mazeladder.worksheets.book.sections import SECTION_KINDS, Section
from mazeladder.worksheets.choosing.ladders import open_ladder_set
from mazeladder.worksheets.layout.ladder_item import LadderItem
from mazeladder.worksheets.settings import PrintSettings
from mazeladder.worksheets.sheet_ladders import ladder_item

# A book's level sets both the reader's age and the ladders' own level.
_AGE_AND_LEVEL = {
    "starter": ("6", "easy"),
    "easy": ("8", "easy"),
    "medium": ("8", "medium"),
    "hard": ("8", "hard"),
    "expert": ("10", "hard"),
}


def section_ladders(
    section: Section, names: Sequence[str], earlier: Sequence[LadderItem], settings: PrintSettings
) -> Job[list[tuple[str, LadderItem]]]:
    """Each with its name. New ones are unlike the earlier ones, and the shortest are first."""
    age, level = _AGE_AND_LEVEL[section.level]
    as_sheets = replace(settings, kind=SECTION_KINDS[section.kind].sheets)
    the_set = yield from open_ladder_set(as_sheets, {"age": age})
    ladders = yield from the_set.named(names)
    if not names:
        variety = Variety(the_set.source, [ladder.words for ladder in earlier])
        found = yield from the_set.new(level, section.size, variety, settings.seed)
        ladders = sorted(found, key=len)
    if len(ladders) < section.size:
        message = tr(
            "There are too few different ladders for {section}. The most is {count:,}.",
            section=section.about,
            count=len(ladders),
        )
        raise InputError(message, "sections")
    return [(the_set.name_of(words), ladder_item(words, the_set)) for words in ladders]
