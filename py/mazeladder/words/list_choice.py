"""Which word list a link, a form or flags name.

The `words` field holds a bundled list's name, a short list itself (`cat,cot,dog`), or the name and
fingerprint of a long list that the browser keeps (`Dictionary~0123456789abcdef`).
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Self
from urllib.parse import quote

from mazeladder.errors import InputError, quoted
from mazeladder.jobs import Job, Progress
from mazeladder.limits import LONGEST_WORD
from mazeladder.links.fields import Fields, read_choice, without_empty
from mazeladder.messages import Lazy, plural, tr
from mazeladder.on_demand import page_file
from mazeladder.words.ages import ANY_AGE, read_age
from mazeladder.words.languages import ENGLISH, Language, language_of
from mazeladder.words.letters import normalise_word
from mazeladder.words.word_list import AGE_LISTS, BUNDLED_LISTS, WordList, bundled_list, list_called

DEFAULT_WORDS = ENGLISH.words
_LONGEST_IN_LINK = 1_500  # Mail and chat programs cut links at about 2,000 characters.
_LONGEST_NAME = 60
_KEPT_LIST = re.compile(r"(.*)~([0-9a-f]{16})", re.DOTALL)
_MOST_REMEMBERED = 3
_WORDS_A_SLICE = 50_000

_remembered: dict[tuple[str, str], WordList] = {}  # the latest used comes last


@dataclass(frozen=True)
class ListChoice:
    words: str
    added_to: str = ""  # the bundled list that a user's own is added to
    age: int = ANY_AGE  # of the reader

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        text, age = fields.get("words", "").strip(), read_age(fields)
        if not _KEPT_LIST.fullmatch(text):
            if "," not in text:
                return cls(read_choice(fields, "words", BUNDLED_LISTS, DEFAULT_WORDS), age=age)
            text = _with_commas(_words_in_link(text))
        return cls(text, read_choice(fields, "with", BUNDLED_LISTS, ""), age)

    @classmethod
    def of_own(cls, name: str, words: Sequence[str], added_to: str = "") -> Self:
        """A user's normalised words: in the link if they fit there, and otherwise by name."""
        if len(words) < _LONGEST_IN_LINK and not any("," in w or "~" in w for w in words):
            text = _with_commas(words)
            if len(quote(text, safe=",")) <= _LONGEST_IN_LINK:
                return cls(text, added_to)
        return cls(f"{' '.join(name.split())[:_LONGEST_NAME]}~{fingerprint(words)}", added_to)

    def to_fields(self) -> dict[str, str]:
        more = {"with": self.added_to, "age": str(self.age or "")}
        return {"words": self.words} | without_empty(more)

    def unusual_fields(self) -> dict[str, str]:
        """For a link that should be short, as a QR code's should."""
        fields = self.to_fields()
        if self.words == DEFAULT_WORDS:
            del fields["words"]
        return fields

    @property
    def language(self) -> Language:
        """That of our words. A user's list that stands alone follows the rules for English."""
        return language_of(self.added_to or self.words)

    @property
    def reader_age(self) -> int:
        """The age that was asked for, or else that of the list."""
        return self.age or AGE_LISTS.get(self.added_to or self.words, ANY_AGE)

    @property
    def kept(self) -> tuple[str, str] | None:
        """The name and fingerprint of a list that is too long for the link."""
        match = _KEPT_LIST.fullmatch(self.words)
        return (match[1], match[2]) if match else None

    def open(self) -> Job[WordList]:
        if self.words in BUNDLED_LISTS:
            words = bundled_list(self.words)
        else:
            known = _remembered.pop((self.words, self.added_to), None)
            words = known or (yield from self._open_own())
            self.remember(words)
        return words.held_to(self.age) if self.age else words

    def remember(self, words: WordList) -> None:
        """This keeps a list's index too, so only the first question is slow."""
        _remembered[self.words, self.added_to] = words
        if len(_remembered) > _MOST_REMEMBERED:
            del _remembered[next(iter(_remembered))]

    def _open_own(self) -> Job[WordList]:
        base = bundled_list(self.added_to) if self.added_to else None
        if self.kept:
            listed = kept_words(*self.kept)
            own = WordList(list_called(self.kept[0]), {})
            for done in range(0, len(listed), _WORDS_A_SLICE):
                yield Progress(tr("Opening the list"), done / len(listed))
                own.add(listed[done : done + _WORDS_A_SLICE])
        else:
            own = WordList.of_words(Lazy("this word list"), _words_in_link(self.words))
        return own.added_to(base) if base else own


def fingerprint(words: Iterable[str]) -> str:
    """The same for the same words, in whatever order and however their file was saved."""
    return sha256("\n".join(sorted(words)).encode()).hexdigest()[:16]


def kept_words(name: str, key: str) -> list[str]:
    """The page sends the list that has this fingerprint, or an empty file if it has none."""
    path = page_file(f"lists/{key}")
    if path.exists():
        if words := path.read_text(encoding="utf-8").split():
            return words
        path.unlink()  # So that the page is asked again, once the user has added the list.
    raise InputError(
        tr(
            "This link needs the word list {name}, which is too long to travel in a link. Ask for "
            "its file, and open it with “Add a list” under More options. The command "
            "takes it as --words FILE.",
            name=quoted(name, _LONGEST_NAME),
        ),
        "words",
    )


def _words_in_link(text: str) -> list[str]:
    words = list(dict.fromkeys(filter(None, map(normalise_word, re.split(r"[,\s]+", text)))))
    for word in words:
        if len(word) > LONGEST_WORD:
            raise InputError(
                plural(
                    "{word} is too long. The limit is {count} character.",
                    "{word} is too long. The limit is {count} characters.",
                    LONGEST_WORD,
                    word=quoted(word),
                ),
                "words",
            )
    return words


def _with_commas(words: Sequence[str]) -> str:
    """A comma is what tells a list from a name, so even a single word has one."""
    return ",".join(words) + ("," if len(words) < 2 else "")
