"""Read ranked words from Debian's scowl package."""

import re
from pathlib import Path

SCOWL_DIR = Path("/usr/share/dict/scowl")
SCOWL_COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
SIZES = (10, 20, 35, 40, 50, 55, 60, 70)
# The variant_1 files hold second spellings that are about as usual as the first.
SPELLINGS = ("english", "american", "british", "variant_1", "british_variant_1")
PLAIN_WORD = re.compile(r"[a-z]{2,}|a|i")


def is_installed() -> bool:
    return (SCOWL_DIR / "english-words.10").is_file()


def read_ranks(added: set[str]) -> dict[str, int]:
    """Map each lower-case word to the smallest SCOWL size that holds it.

    The `added` words are taken from whichever of SCOWL's files they are in.
    """
    ranks = {"i": 10}  # SCOWL files the pronoun among its capitalised words.
    for size in SIZES:
        for spelling in SPELLINGS:
            entries = (SCOWL_DIR / f"{spelling}-words.{size}").read_text(encoding="utf-8")
            for word in filter(PLAIN_WORD.fullmatch, entries.splitlines()):
                ranks.setdefault(word, size)
        for path in SCOWL_DIR.glob(f"*.{size}"):
            for word in added.intersection(path.read_text(encoding="utf-8").splitlines()):
                ranks.setdefault(word, size)
    return ranks
