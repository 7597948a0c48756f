"""The committed word lists are well formed, fit for children and reproducible."""

import codecs
import re
from collections import defaultdict
from itertools import combinations
from pathlib import Path

import networkx as nx
import pytest

from tools.wordlists import build, filters, scowl

WORDLISTS = Path(__file__).resolve().parents[1] / "wordlists"


def words_in(text: str) -> set[str]:
    return set(re.sub(r"#.*", "", text).split())


def read(file_name: str) -> str:
    # Bytes, so that a CRLF is seen and not translated.
    return (WORDLISTS / file_name).read_bytes().decode("utf-8")


COMMON = words_in(read("common.txt"))
FULL = words_in(read("full.txt"))

# ROT13-encoded, because pupils read this repository.
OFFENSIVE_ROT13 = """
    shpx shpxvat fuvg fuvggl phag gjng jnax jnaxre cvff cvffrq penc nefr nff nffubyr ovgpu
    onfgneq obyybpxf ohttre qnza qvpx pbpx cevpx gvg gvgf obbo obbof chffl fyhg juber fynt funt
    avttre arteb pbba puvax puvaxf fcvp fcvpx xvxr lvq jbt jbc qntb tbbx cnxv fdhnj erqfxva tlc
    tlccrq ubaxl xenhg zvpx fnzob pbbyvr qnexl snt snttbg qlxr qlxvat dhrre ubzb cbbs cbapr
    genaal ergneq fcnfgvp fcnm zbat pergva zvqtrg tvzc frk frkl cbea encr encrq encvfg vaprfg
    betl betnfz cravf intvan ihyin nahf nany frzra fcrez qvyqb pbaqbz rebgvp ubeal enaql ovzob
    abapr oebgury cvzc ubbxre snaal jvyyl creireg zbyrfg urebva pbpnvar fcyvss zrgu whaxvr
    wrj
"""
OFFENSIVE = words_in(codecs.decode(OFFENSIVE_ROT13, "rot13"))
EVERYDAY = """
    fake bare axe ax grey gray colour color class assess cocktail cockpit black white grass pass
    title analysis button spice spiced spit testing pudding pricing cunning raccoon heroine
    shaved welfare pansy gay a i maths donut
"""
DOUBLETS = (
    "head heal teal tell tall tail pig sty oat rye eye lid wheat bread flour ship dock four five"
)
# A word that newly turns up on these ladders must be read before it is added here.
BLACK_TO_WHITE = """
    black blank blink chine clack clank click cline clink shack share shark shine shire shirk
    slack slice slick spice spine whine white
"""


def test_full_is_sorted_sections_of_distinct_lower_case_words() -> None:
    text = read("full.txt")
    assert re.fullmatch(r"(# rank \d+\n([a-z]+\n)+)+", text)
    assert tuple(map(int, re.findall(r"\d+", text))) == scowl.SIZES
    sections = [section.split() for section in re.split(r"# rank \d+", text)]
    assert all(section == sorted(section) for section in sections)
    assert sum(map(len, sections)) == len(FULL)


def test_common_is_full_up_to_rank_35() -> None:
    assert COMMON < FULL
    assert read("common.txt") == read("full.txt").partition("# rank 40\n")[0]


def test_letters_are_not_words() -> None:
    assert {word for word in FULL if len(word) == 1} == {"a", "i"}
    assert not FULL & {"cs", "ks", "kb"}


def test_offensive_words_are_absent() -> None:
    assert not OFFENSIVE & FULL


def test_everyday_words_are_common() -> None:
    assert words_in(EVERYDAY) - COMMON == set()


def test_words_of_carrolls_doublets_are_present() -> None:
    assert words_in(DOUBLETS) - FULL == set()


@pytest.mark.parametrize("words", [COMMON, FULL], ids=["common", "full"])
def test_shortest_ladders_from_black_to_white_are_clean(words: set[str]) -> None:
    by_pattern = defaultdict(list)
    for word in words:
        if len(word) == 5:
            for position in range(5):
                by_pattern[word[:position], word[position + 1 :]].append(word)
    graph = nx.Graph(pair for group in by_pattern.values() for pair in combinations(group, 2))
    rungs = set().union(*nx.all_shortest_paths(graph, "black", "white"))
    assert rungs - words_in(BLACK_TO_WHITE) == set()


def test_not_for_puzzles_is_a_sorted_list_of_short_common_words() -> None:
    text = read("not-for-puzzles.txt")
    assert re.fullmatch(r"([a-z]{3,6}\n)+", text)
    words = set(text.split())
    assert text.split() == sorted(words)
    assert words - COMMON == set()
    assert {"kill", "killed", "dead", "tomb", "guns", "beer", "drunk", "stab", "bomb"} <= words


def test_no_word_is_both_blocked_and_restored() -> None:
    assert not filters.read_entries("blocked.rot13.txt") & filters.read_entries("restored.txt")


def test_build_says_how_to_install_scowl(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    monkeypatch.setattr(scowl, "SCOWL_DIR", tmp_path)
    with pytest.raises(SystemExit, match="apt install scowl"):
        build.main()


def test_rebuild_equals_the_committed_lists() -> None:
    if problem := build.missing_requirement():
        pytest.skip(problem)
    stale = [name for name, text in build.build_lists().items() if text != read(name)]
    assert not stale, "Run: python -m tools.wordlists.build"
