"""Rebuild wordlists/ages.txt: python -m tools.wordlists.ages"""

import json
import subprocess
from pathlib import Path

from mazeladder.words.word_list import bundled_list
from tools.wordlists.filters import HERE, read_entries

AGES = (6, 8, 10)
WORDLISTS = Path(__file__).resolve().parents[2] / "wordlists"
_LONGEST_FIRST_WORD = 4


def first_ages() -> dict[str, int]:
    """The age from which each word is known. Our own files overrule the published lists."""
    published = json.loads(subprocess.check_output(["node", HERE / "readability_lists.js"]))
    ages = dict.fromkeys(published["daleChall"], 10)
    ages |= {word: 6 if len(word) <= _LONGEST_FIRST_WORD else 8 for word in published["spache"]}
    for age in reversed(AGES):
        ages |= dict.fromkeys(read_entries(f"ages/{age}.txt"), age)
    unfit = (WORDLISTS / "not-for-puzzles.txt").read_text(encoding="utf-8").split()
    left_out = read_entries("ages/left_out.txt").union(unfit)
    words = bundled_list("full").ranks
    return {word: age for word, age in ages.items() if word in words and word not in left_out}


def build_list() -> str:
    ages, lines = first_ages(), []
    for age in AGES:
        lines += [f"# age {age}", *sorted(word for word in ages if ages[word] == age)]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    (WORDLISTS / "ages.txt").write_text(build_list(), encoding="utf-8", newline="\n")
