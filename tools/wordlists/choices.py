"""Our own choices for a language, laid over what its packages say."""

from collections.abc import Callable

from tools.wordlists.filters import read_entries

FIRST, FAMILIAR, OTHER = 10, 20, 35  # ranks, on the scale of the English lists


def with_choices(
    language: str, ranks: dict[str, int], left_out: set[str], is_word: Callable[[str], bool]
) -> dict[str, int]:
    first, added, not_for_puzzles = (
        read_entries(f"{language}/{name}.txt") for name in ("first", "added", "not_for_puzzles")
    )
    if unknown := sorted(word for word in first | added if not is_word(word)):
        raise SystemExit(f"These are not in the {language} dictionary: {' '.join(unknown)}")
    ranks = dict.fromkeys(added, OTHER) | ranks | dict.fromkeys(first, FIRST)
    return {
        word: OTHER if word in not_for_puzzles else rank
        for word, rank in ranks.items()
        if word not in left_out
    }
