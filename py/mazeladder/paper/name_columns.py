"""Which columns of a register hold the pupils' names, to judge by their headings."""

import re

from mazeladder.text.table import SAMPLE_COLUMNS, most

_WHOSE = r"(?:(?:pupil|student|child|learner)(?:['’]?s)? ?)?(?:legal ?)?"
# The headings of each part of a name, the best first.
_GIVEN = (
    r"preferred ?((first|given|fore) ?)?name|known ?as|chosen ?name",
    r"(first|given|fore|christian) ?names?|first|名|pr[ée]nom|vorname",
)
_FAMILY = (
    r"preferred ?(last|family|sur) ?name",
    r"(last|family|sur) ?names?|last|姓|apellidos?|nachname",
)
_WHOLE = (r"full ?names?|name of (pupil|student|child)|(学生)?姓名|名字|nombre completo",)
_EITHER = (r"names?|nombres?|nom", r"pupils?|students?|child(ren)?|learners?|学生")


def has_name_heading(cells: list[str]) -> bool:
    return any(_headed(cells, pattern) for pattern in (*_GIVEN, *_FAMILY, *_WHOLE, *_EITHER))


def name_columns(headings: list[str], columns: list[list[str]]) -> list[int]:
    """In the order in which they are printed. There are none if it is not clear."""

    def best(patterns: tuple[str, ...]) -> list[int]:
        # Two columns with one heading may be a pupil's and a parent's, so neither will do.
        lone = [found[0] for each in patterns if len(found := _headed(headings, each)) == 1]
        usable = [at for at in lone if at < len(columns) and most(map(_is_no_code, columns[at]))]
        return sorted(usable, key=lambda at: -len(columns[at]))[:1]  # The fullest.

    given, family, whole, either = map(best, (_GIVEN, _FAMILY, _WHOLE, _EITHER))
    if given and family:
        return given + family
    if either and most(" " in cell for cell in columns[either[0]]):
        return whole or either
    return whole or (given or either) + family


def _headed(cells: list[str], pattern: str) -> list[int]:
    plain = (re.sub(r"\(.*|[\s_.:*-]+", " ", cell[:100]).strip() for cell in cells[:SAMPLE_COLUMNS])
    heading = re.compile(f"(?i){_WHOSE}(?:{pattern})")
    return [at for at, cell in enumerate(plain) if heading.fullmatch(cell)]


def _is_no_code(cell: str) -> bool:
    """A column headed "Student" may hold numbers or logins."""
    return not re.fullmatch(r"\S*[\d@_]\S*|[a-z]+\.[a-z]+", cell)
