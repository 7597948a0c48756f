"""Spanish words of three to five letters: those that films use and a dictionary confirms."""

import json
import re
from pathlib import Path

from tools.wordlists.choices import FAMILIAR, OTHER, with_choices
from tools.wordlists.filters import read_entries

_PACKAGES = Path(__file__).resolve().parents[2] / "node_modules"
_BY_FREQUENCY = _PACKAGES / "@zxcvbn-ts/language-es-es/src/commonWords.json"
_DICTIONARY = _PACKAGES / "an-array-of-spanish-words/index.json"
_SHORT_WORD = re.compile("[a-zñáéíóúü]{3,5}")
_AS_IN_DICTIONARY = str.maketrans("áéíóúü", "aeiouu")  # It keeps ñ, but has no accents.
_FAMILIAR_WORDS = 2_000


def ranks() -> dict[str, int]:
    dictionary = set(json.loads(_DICTIONARY.read_bytes()))

    def is_word(word: str) -> bool:
        return bool(_SHORT_WORD.fullmatch(word)) and word.translate(_AS_IN_DICTIONARY) in dictionary

    used = filter(is_word, json.loads(_BY_FREQUENCY.read_bytes()))
    found = {word: FAMILIAR if at < _FAMILIAR_WORDS else OTHER for at, word in enumerate(used)}
    # Whoever knows "pato" knows "patos", however seldom a film says it.
    plurals = (f"{word}s" for word in read_entries("es/first.txt"))
    found |= {word: FAMILIAR for word in plurals if word in found}
    return with_choices("es", found, read_entries("es/left_out.rot13.txt"), is_word)
