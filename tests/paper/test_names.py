import pytest

from mazeladder import InputError
from mazeladder.paper.names import read_names


@pytest.mark.parametrize(
    ("text", "headings"),
    [
        ("Amy Li\n\nJosé O'Neil \nBen", 0),
        ("1. Amy Li\n2) José O'Neil\n• Ben", 0),
        ("Amy Li, José O'Neil, Ben", 0),
        ('"Amy Li"\n"José O\'Neil"\n"Ben"', 0),
        ("1\tAmy\tLi\t03/04/2018\n2\tJosé\tO'Neil\t1 May 2018\n3\tBen\t\tb@example.org", 0),
        ("Class 3B\nFirst name,Surname,Sex\nAmy,Li,F\nJosé,O'Neil,M\nBen,,M", 2),
        ("No.;Pupil name\n1;Amy Li\n2;José O'Neil\n3;Ben", 1),
    ],
)
def test_a_register_reads_like_a_clean_list(text, headings):
    names, skipped = read_names(text.splitlines())
    assert (names, len(skipped)) == (["Amy Li", "José O'Neil", "Ben"], headings)


@pytest.mark.parametrize("names", [["Smith, John"], ["Li, Amy", "Ng, Bo"], ["Room 1", "Room 2"]])
def test_unusual_names_stay_as_typed(names):
    assert read_names(names) == (names, [])


@pytest.mark.parametrize(
    "text",
    [
        "sep=,\nAutumn register,\nFirst name,Surname\nAmy,Jones\nBen,Ali",
        'First name, Surname\nAmy, "Jones"\nBen, Ali',
        "Surname;Forename;House\nJones;Amy;Red\nAli;Ben;Blue",
    ],
)
def test_a_registers_columns_are_found_below_titles_and_in_any_order(text):
    assert read_names(text.splitlines())[0] == ["Amy Jones", "Ben Ali"]


def test_too_many_names_are_refused_without_reading_them_all():
    lines = iter(["Amy"] * 1000)
    with pytest.raises(InputError, match="limit is 500"):
        read_names(lines)
    assert len(list(lines)) == 499
