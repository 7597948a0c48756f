"""Rebuild wordlists/ from SCOWL: python -m tools.wordlists.build"""

import shutil
from pathlib import Path

from tools.wordlists import filters, scowl

ROOT = Path(__file__).resolve().parents[2]
LARGEST_RANKS = {"common.txt": 35, "full.txt": 70}
BLOCKLIST_PACKAGES = ("cuss", "naughty-words", "obscenity")


def missing_requirement() -> str | None:
    """Say what must be installed before a rebuild, if anything."""
    if not scowl.is_installed():
        return f"SCOWL is not in {scowl.SCOWL_DIR}. Install it with: sudo apt install scowl"
    if shutil.which("node") is None:
        return "The blocklists need Node 20 or later. Install it, then run: npm ci"
    if not all((ROOT / "node_modules" / name).is_dir() for name in BLOCKLIST_PACKAGES):
        return "The npm blocklists are not installed. Install them with: npm ci"
    return None


def format_list(ranks: dict[str, int], largest_rank: int) -> str:
    lines = []
    for section in scowl.SIZES:
        if section <= largest_rank:
            lines.append(f"# rank {section}")
            lines.extend(sorted(word for word, rank in ranks.items() if rank == section))
    return "\n".join(lines) + "\n"


def build_lists() -> dict[str, str]:
    """Map the file name of each list to its text."""
    ranks = scowl.read_ranks(filters.read_entries("added.txt"))
    for word in filters.unwanted(set(ranks)):
        del ranks[word]
    return {name: format_list(ranks, largest) for name, largest in LARGEST_RANKS.items()}


def main() -> None:
    if problem := missing_requirement():
        raise SystemExit(problem)
    folder = ROOT / "wordlists"
    for name, text in build_lists().items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")
        count = sum(not line.startswith("#") for line in text.splitlines())
        print(f"wordlists/{name}: {count:,} words")
    # Slim Debian images leave out /usr/share/doc; the committed copy then stands.
    if scowl.SCOWL_COPYRIGHT.is_file():
        shutil.copyfile(scowl.SCOWL_COPYRIGHT, folder / "LICENSE")


if __name__ == "__main__":
    main()
