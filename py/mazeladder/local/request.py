"""What a user asked for, by flags or by keywords, and how to speak to them of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from mazeladder.errors import InputError, Remark
from mazeladder.messages import tr


class Request(ABC):
    """Options are named as a link's fields are, with hyphens. One that was not given is None."""

    def __init__(self, given: Mapping[str, Any]) -> None:
        self._given = {name.replace("_", "-"): value for name, value in given.items()}

    def __getitem__(self, name: str) -> Any:
        return self._given.get(name)

    @abstractmethod
    def option(self, name: str) -> str:
        """As this user would type it."""

    @abstractmethod
    def with_value(self, option: str, value: str) -> str:
        """Likewise."""

    @abstractmethod
    def say(self, message: str, is_doubt: bool = True) -> None:
        """Apart from the result. What is not a doubt only confirms what was read."""

    def report(self, remarks: Iterable[Remark], options: Mapping[str, str]) -> None:
        """What was guessed about a file, each with the option that decides otherwise."""
        for sentence, field in remarks:
            advised = _with_advice(sentence, options[field]) if field in options else sentence
            self.say(advised, is_doubt=bool(field))

    @contextmanager
    def advising(self, options: Mapping[str, str]) -> Iterator[None]:
        """A refusal ends with the option that decides it."""
        try:
            yield
        except InputError as error:
            if not error.field or error.field not in options:
                raise
            option = options[error.field]
            if error.suggestion:
                option = self.with_value(option, error.suggestion)
            sentences = " ".join([str(error), *getattr(error, "__notes__", ())])
            raise InputError(_with_advice(sentences, option)) from None


def _with_advice(sentences: str, option: str) -> str:
    return " ".join([sentences, tr("To choose, use {flag}.", flag=option)])
