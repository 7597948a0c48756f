import ast
import re
from string import Formatter

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from mazeladder import InputError, make_maze
from mazeladder.bridge import lab_sandbox
from mazeladder.jobs import finish
from mazeladder.lab.exercises import EXERCISES
from mazeladder.ladder.answer import find_answer
from mazeladder.ladder.settings import LadderSettings
from mazeladder.languages import in_language
from mazeladder.messages import Lazy, plural, use_language
from mazeladder.paper.marks import Text
from mazeladder.words.word_list import bundled_list
from mazeladder.worksheets.booklet import make_booklet
from tests.pseudo import bypassing, compiled, pseudo
from tests.source import ROOT, source_files
from tests.timeline.playback import recording_of
from tests.timeline.test_narrators import LINKS
from tools.messages import TEMPLATE, template
from tools.site.languages import messages_of_the_page, read_language

PROSE = re.compile(r"[(“]?[A-Z][a-z]+[,:]? [\w“{]|.*\b[a-z]{2,} .*[a-z}][.?!]$")
STRING_OR_COMMENT = re.compile(r"""(["`])((?:(?!\1)[^\\\n]|\\.)*)\1|//.*|/\*(?s:.*?)\*/""")
COUNTED = re.compile(r"\} (cells|walls|steps|moves|words|letters|characters|lines|puzzles|more)\b")
MESSAGES_IN = {"tr": 1, "Lazy": 1, "plural": 2}


@pytest.fixture(scope="module")
def gathered():
    return template()


@pytest.fixture(scope="module")
def pseudo_language():
    return compiled()


@pytest.fixture
def translated(pseudo_language):
    use_language(pseudo_language)
    yield
    use_language(b"")


def test_the_template_is_up_to_date(gathered):
    def entries(catalogue):
        return {(m.context, m.id, *sorted({place for place, _ in m.locations})) for m in catalogue}

    with TEMPLATE.open("rb") as file:
        assert entries(read_po(file)) == entries(gathered), "Run `make messages`."


def name_called(node):
    return ast.unparse(node.func) if isinstance(node, ast.Call) else ""


def faults_in(node, in_a_function=False):
    """Sentences outside the catalogue, and calls that it cannot serve."""
    children = list(ast.iter_child_nodes(node))
    if count := MESSAGES_IN.get(called := name_called(node)):
        given = {each.arg for each in node.keywords}
        optional = {"count"} if called == "plural" else set()
        for message in node.args[:count]:
            if not isinstance(message, ast.Constant):
                yield node.lineno, "the message is not written out"
            elif {
                name for _, name, *_ in Formatter().parse(message.value) if name
            } - optional != given:
                yield node.lineno, "the blanks are not those that are given"
            elif called != "plural" and COUNTED.search(message.value):
                yield node.lineno, "it needs a plural"
        if called != "Lazy" and not in_a_function:
            yield node.lineno, "it is translated before the language is known"
        children = [*node.args[count:], *node.keywords]
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return  # a docstring
    elif called in ("add_command", "_Parser", "TypeError", "ValueError"):
        return  # the command's help, and what only a programmer sees
    elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in ("_SUMMARY", "_FONTS"):
        return
    elif isinstance(node, ast.Constant | ast.JoinedStr):
        parts = node.values if isinstance(node, ast.JoinedStr) else [node]
        text = "".join(
            str(part.value) if isinstance(part, ast.Constant) else "{}" for part in parts
        )
        if "\n" not in text.strip() and PROSE.match(text):
            yield node.lineno, text
        if any(name_called(inner) in MESSAGES_IN for inner in ast.walk(node)):
            yield node.lineno, "Babel does not look inside an f-string"
        return
    for child in children:
        yield from faults_in(child, in_a_function or isinstance(node, ast.FunctionDef | ast.Lambda))


def test_every_sentence_in_python_is_a_message_with_its_blanks_filled():
    trees = {
        path: ast.parse(path.read_text(encoding="utf-8")) for path in source_files("py", ".py")
    }
    assert [(path, *fault) for path in trees for fault in faults_in(trees[path])] == []


def test_every_sentence_in_javascript_is_a_message(gathered):
    """Also one that Babel misses, inside another's blanks. tsc checks the blanks themselves."""
    known = {
        (place, text)
        for message in gathered
        for place, _ in message.locations
        for text in (message.id if message.pluralizable else [message.id])
    }
    found = set()
    for path in source_files("js", ".js", ".jsx"):
        source = path.read_text(encoding="utf-8")
        strings = [found[2] for found in STRING_OR_COMMENT.finditer(source) if found[2]]
        marked = re.findall(r'\b(?:tr\(|rich\(|plural\(|trIn\("[^"]*",)\s*"([^"]*)"', source)
        found |= {
            (path.relative_to(ROOT).as_posix(), text)
            for text in [*marked, *filter(PROSE.match, strings)]
        }
    not_for_readers = {"Shift ArrowLeft", "Shift ArrowRight", "Out of memory"}
    not_for_readers.add("The memory image is damaged.")
    assert {text for _, text in found - known} == not_for_readers


def test_plurals_and_thousands_follow_the_language(translated):
    counts = (1, 2, 5, 11, 21, 1022)
    said = [plural("{count:,} cell", "{count:,} cells", count) for count in counts]
    assert said == [
        f"{n} çéĺĺš{form}" for n, form in zip([*counts[:-1], "1.022"], "¹²³³¹²", strict=True)
    ]


def test_a_label_takes_the_language_that_is_in_use_when_it_is_shown(pseudo_language):
    label = Lazy("Circle")
    use_language(pseudo_language)
    said = f"{label}"
    use_language(b"")
    assert (said, f"{label}") == (pseudo("Circle"), "Circle")


@pytest.mark.parametrize("link", LINKS.values(), ids=LINKS)
def test_no_timeline_bypasses_the_catalogue(translated, link):
    recording = recording_of(f"{link}&small-steps=1")
    extras = recording["extras"]
    texts = [*recording["sentences"], *recording["counters"], *extras.get("notes", {}).values()]
    assert bypassing([*texts, extras.get("structure", "")], extras.get("words", ())) == []


def ladder_words(puzzles):
    """Those of every shortest ladder, and their letters."""
    answers = (
        find_answer(LadderSettings(*name.split("_")), bundled_list("full"))
        for name in puzzles.split(",")
    )
    words = {word for answer in answers for layer in answer.layers for word in layer}
    return words.union(*words)


@pytest.mark.parametrize("per_page", "1246")
@pytest.mark.parametrize("names", [(), ("Аня", "Ξένια")])
@pytest.mark.parametrize(
    "fields",
    [
        {"size": "4"},
        {"size": "16", "ends": "centre", "shape": "circle"},
        {"kind": "ladders", "puzzles": "cat_dog,head_tail,pig_sty"},
        {
            "kind": "ladders",
            "puzzles": "cat_dog",
            "mark": "1",
            "bank": "1",
            "clues": "cot: Кровать",
        },
    ],
)
def test_no_sheet_or_key_bypasses_the_catalogue(translated, fields, names, per_page):
    usual = {"seed": "7", "puzzles": "1,2,3", "per-page": per_page, "keys-per-page": "4"}
    booklet = finish(make_booklet(usual | fields, names, "example.org"))
    marks = [mark for page in booklet.pages for mark in page.marks if isinstance(mark, Text)]
    texts = [mark.text for mark in marks] + [page.label for page in booklet.pages]
    words = ladder_words(fields["puzzles"]) if "kind" in fields else ()
    assert bypassing([*texts, *booklet.warnings, booklet.title], words) == []


@pytest.mark.parametrize("name", EXERCISES)
def test_no_diagnosis_of_a_starter_bypasses_the_catalogue(translated, name):
    (finding,) = finish(lab_sandbox.check(name, EXERCISES[name].starter))["findings"]
    from_the_code = ["cat", "bat", "neighbors", "words"]
    assert bypassing([finding["symptom"], *finding["causes"]], from_the_code) == []


def test_pythons_own_errors_are_explained_to_a_reader_of_another_language():
    def symptom():
        verdict = finish(lab_sandbox.check("walls", "def list_walls(rows, cols):\n    wall += 1"))
        return verdict["findings"][0]["symptom"]

    with in_language("zh"):
        assert "UnboundLocalError" in symptom() and symptom().endswith("拼写错了。")
    assert symptom().endswith("associated with a value.")


def test_a_refusal_is_in_the_readers_language(translated):
    with pytest.raises(InputError, match=pseudo("Eller needs a whole grid")):
        make_maze(algo="eller", shape="hex")


@pytest.mark.parametrize(
    ("english", "french", "fault"),
    [
        ("Seed <b>{seed}</b>", "Graine <b>{seed}</b>", None),
        (("{count:,} loop", "{count:,} loops"), ("une boucle", "{count:,} boucles"), None),
        ("Seed <b>{seed}</b>", "Graine <b>{graine}</b>", "blanks"),
        ("Seed <b>{seed}</b>", "Graine <b>{seed}", "blanks"),
        ("Code {code}", "Code", "blanks"),
        ("Close", "Fermer {", "blanks"),
        ("Close", "", "not translated"),
        ("Close", None, "not translated"),
        (("{count:,} loop", "{count:,} loops"), ("{count:,} boucle", ""), "plural forms"),
    ],
)
def test_the_build_refuses_a_translation_that_would_spoil_the_page(
    tmp_path, english, french, fault
):
    catalogue, path = Catalog(fuzzy=False), tmp_path / "fr.po"
    wanted = Catalog()
    wanted.add(english, locations=[("js/app.jsx", 1)])
    if french is not None:
        catalogue.add(english, french)
    with path.open("wb") as file:
        write_po(file, catalogue)
    if fault:
        with pytest.raises(SystemExit, match=fault):
            read_language(path, wanted)
    else:
        (forms,) = messages_of_the_page(read_language(path, wanted)).values()
        assert forms == ([french] if isinstance(french, str) else list(french))
