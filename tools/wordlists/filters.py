"""Decide which words are left out of the lists."""

import codecs
import fnmatch
import json
import re
import subprocess
from pathlib import Path

from tools.wordlists.inflections import inflections

HERE = Path(__file__).parent


def read_entries(file_name: str) -> set[str]:
    """Read one of the data files in this folder, decoding it if its name says ROT13."""
    text = re.sub(r"#.*", "", (HERE / file_name).read_text(encoding="utf-8"))
    return set((codecs.decode(text, "rot13") if ".rot13." in file_name else text).split())


def caught_by_stock_lists(words: set[str]) -> set[str]:
    output = subprocess.check_output(
        ["node", HERE / "stock_blocklists.js"], input="\n".join(words), encoding="utf-8"
    )
    stock = json.loads(output)
    return words & set(stock["matched"]).union(*map(inflections, stock["listed"]))


def caught_by_own_list(words: set[str]) -> set[str]:
    caught: set[str] = set()
    for entry in read_entries("blocked.rot13.txt"):
        caught.update(fnmatch.filter(words, entry) if "*" in entry else words & inflections(entry))
    return caught


def unwanted(words: set[str]) -> set[str]:
    """Return those of the words that are offensive or are not real words."""
    offensive = caught_by_stock_lists(words) | caught_by_own_list(words)
    return (offensive - read_entries("restored.txt")) | (words & read_entries("not_words.txt"))
