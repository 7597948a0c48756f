import pytest

from mazeladder import InputError
from mazeladder.worksheets.ladder_help import LadderHelp

CLUES = {"cat": "It purrs, they say", "dog": 'It says: "Woof"'}


@pytest.mark.parametrize(
    "text",
    [
        'cat: It purrs, they say\nhen: \nDOG :It says: "Woof"',
        'cat\tIt purrs, they say\ndog: It says: "Woof"',
        '1. cat - It purrs, they say\n2. dog - It says: "Woof"',
        'cat,"It purrs, they say"\ndog,"It says: ""Woof"""',
        'No,Clue,Word,Level\n1,"It purrs, they say",cat,easy\n2,"It says: ""Woof""",dog,hard',
        '{"cat": "It purrs, they say", "dog": "It says: \\"Woof\\""}',
    ],
)
def test_clues_are_read_from_any_table_and_their_link_reads_the_same(text):
    help = LadderHelp.from_fields({"clues": text})
    assert help.clues == CLUES
    assert LadderHelp.from_fields(help.to_fields()) == help


def test_text_is_kept_as_typed_while_part_of_it_is_left_out():
    text = "cat: It purrs\ncat: It mews"
    help = LadderHelp.from_fields({"clues": text})
    assert (help.clues, help.to_fields()) == ({"cat": "It mews"}, {"clues": text})
    assert "“It purrs”" in help.notes[0]


def test_three_columns_with_no_headings_are_a_question():
    with pytest.raises(InputError, match="Choose two columns"):
        LadderHelp.from_fields({"clues": "cat\tnoun\tIt purrs\nrun\tverb\tGo fast"})
