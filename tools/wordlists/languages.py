"""Rebuild the Spanish and Chinese lists: python -m tools.wordlists.languages"""

from tools.wordlists import chinese, spanish
from tools.wordlists.build import ROOT, format_list
from tools.wordlists.choices import OTHER

_RANKS = {"es": spanish.ranks, "zh": chinese.ranks}


def build_list(language: str) -> str:
    return format_list(_RANKS[language](), OTHER)


if __name__ == "__main__":
    for language in _RANKS:
        path = ROOT / "wordlists" / f"{language}.txt"
        path.write_text(build_list(language), encoding="utf-8", newline="\n")
