"""Which words a child knows at each age."""

from functools import cache

from mazeladder.links.fields import Fields, read_choice
from mazeladder.on_demand import page_file

AGES = (6, 8, 10)
ANY_AGE = 0


def read_age(fields: Fields) -> int:
    return int(read_choice(fields, "age", list(map(str, AGES)), str(ANY_AGE)))


def read_sections(name: str) -> dict[str, int]:
    """In the file, a line such as "# rank 10" or "# age 6" stands above the words that have it."""
    numbers: dict[str, int] = {}
    for section in page_file(f"wordlists/{name}.txt").read_text(encoding="utf-8").split("#")[1:]:
        _, number, *words = section.split()
        numbers.update(dict.fromkeys(words, int(number)))
    return numbers


@cache
def age_words(age: int) -> dict[str, int]:
    """Each word that is known by this age, with the age from which it is."""
    return {word: first for word, first in read_sections("ages").items() if first <= age}
