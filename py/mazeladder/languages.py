"""The `lang` field: making something in a language other than the user's own."""

import json
from contextlib import AbstractContextManager, nullcontext
from functools import cache

from mazeladder.errors import InputError
from mazeladder.jobs import Job, Result
from mazeladder.links.fields import Fields, read_choice
from mazeladder.messages import ENGLISH, language_in_use, tr, using_language
from mazeladder.on_demand import page_file


def language_names() -> dict[str, str]:
    """What each calls itself, by its tag."""
    names: dict[str, str] = json.loads(_built("names.json"))
    return names


def own_name() -> str:
    # Translators: Give the name of your own language, as it is written in that language.
    return tr("English")


def read_language(fields: Fields) -> str:
    """Its tag, or empty if none is asked for. A region that we lack, as in es-MX, is dropped."""
    asked = fields.get("lang", "").strip().lower().replace("_", "-")
    if asked in ("", ENGLISH, language_in_use()):
        return asked
    tags = {tag.lower(): tag for tag in language_names()}
    base = asked.partition("-")[0]
    return tags.get(asked) or tags.get(base) or read_choice(fields, "lang", tags.values(), "")


def in_language(tag: str) -> AbstractContextManager[None]:
    """Nothing inside may yield, since the page's other calls run meanwhile. See `spoken_in`."""
    if tag in ("", language_in_use()):
        return nullcontext()
    return using_language(b"" if tag == ENGLISH else _built(f"{tag}.mo"))


def spoken_in(tag: str, job: Job[Result], doing: str) -> Job[Result]:
    """The job's messages are in that language. Its progress says `doing`, for the user."""
    while True:
        try:
            with in_language(tag):
                progress = next(job)
        except StopIteration as stop:
            result: Result = stop.value
            return result
        yield progress._replace(doing=doing)


@cache
def _built(name: str) -> bytes:
    path = page_file(f"languages/{name}")
    if not path.exists():
        raise InputError(tr("The languages have not been built. Run: make site"), "lang")
    return path.read_bytes()
