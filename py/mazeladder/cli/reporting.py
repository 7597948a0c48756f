"""Telling the user what was guessed about a file, and which flag decides otherwise."""

import shlex
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from mazeladder.cli.output import say
from mazeladder.errors import InputError, Remark
from mazeladder.messages import tr


def report(remarks: Iterable[Remark], flags: Mapping[str, str]) -> None:
    """On standard error, so that the result stays clean for a pipe."""
    for sentence, field in remarks:
        say(_with_flag(sentence, flags[field]) if field in flags else sentence)


@contextmanager
def naming_flags(flags: Mapping[str, str]) -> Iterator[None]:
    """A refusal ends with the flag that decides it."""
    try:
        yield
    except InputError as error:
        if not error.field or error.field not in flags:
            raise
        value = f" {shlex.quote(error.suggestion)}" if error.suggestion else ""
        sentences = " ".join([str(error), *getattr(error, "__notes__", ())])
        raise InputError(_with_flag(sentences, flags[error.field] + value)) from None


def _with_flag(sentences: str, flag: str) -> str:
    return " ".join([sentences, tr("To choose, use {flag}.", flag=flag)])
