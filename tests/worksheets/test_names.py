from pathlib import Path

import pytest

from mazeladder import InputError
from mazeladder.text.table import Choices, Table
from mazeladder.worksheets.register.names import NAME_PARTINGS, read_names


def read(source, **chosen):
    table = Table(source, NAME_PARTINGS, Choices(**chosen))
    return read_names(table), table


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("Amy Li\n\nJosé O'Neil \nBen", 0),
        ("1. Amy Li\n2) José O'Neil\n• Ben", 0),
        ("Amy Li, José O'Neil, Ben", 0),
        ('"Amy Li"\n"José O\'Neil"\n"Ben"', 0),
        ("1\tAmy Li\t03/04/2018\n2\tJosé O'Neil\t1 May 2018\n3\tBen\tb@example.org", 0),
        ("Class 3B\nFirst name,Surname,Sex\nAmy,Li,F\nJosé,O'Neil,M\nBen,,M", 2),
        ("No.;Pupil name\n1;Amy Li\n2;José O'Neil\n3;Ben", 1),
        ("Oak Class\nMrs Example\nAmy Li\nJosé O'Neil\nBen\nTotal: 3", 3),
        ("Class,Name\nYear 4,Amy Li\nReception,José O'Neil\nClass,Name\nYear 4,Ben", 2),
        ("Student,Parent name,Full name\n17,Pat Li,Amy Li\n18,Jo,José O'Neil\n19,Al,Ben", 1),
        ("Known as,firstName,lastName\n,Amy,Li\nJoe,José,O'Neil\n,Ben,", 1),
        ("Amy Li (nut allergy)\nJosé O'Neil - SEN\nBen 01/02/2017 free meals", 3),
        ("Amy Li amy@example.org\nJosé O'Neil joneil12\nBen 87", 3),
        ("Amy Li\nJosé O'Neil\nBen\nChildren going swimming", 1),
        ("Amy Li needs her inhaler\nJosé O'Neil SEN FSM\nBen\nTA: Mr Hill\nBoys: 2", 4),
        ("Forename,Preferred name,Surname\nAmy,N/A,Li\nJosé,Joe,O'Neil\nBen,None,", 1),
        ("Name,Age\nAmy Li,7\nJosé O'Neil,7\nBen,8\n\nContacts\nWho,Phone\nSue Li,0", 4),
    ],
)
def test_a_register_reads_like_a_clean_list(text, skipped):
    names, table = read(text)
    assert (names, table.skipped_count) == (["Amy Li", "José O'Neil", "Ben"], skipped)


@pytest.mark.parametrize(
    "names",
    [
        ["Smith, John"],
        ["Li, Amy", "Ng, Bo"],
        ["Amy Li", "Ng, Bo", "Ben Ali"],
        ["Sam Li (3A)", "Sam Li (3B)", "Ben Ali"],
        ["Room 1", "Room 12"],
        ["Maria de los Angeles Ruiz Soto", "Marie DUPONT", "John Smith III"],
        ["Sam", "Sam 2", "J. Smith", "Ann Child", "Eva van der Berg", "amy", "Mary-Jo d'Arcy"],
    ],
)
def test_unusual_names_stay_as_typed(names):
    assert read("\n".join(names))[0] == names


@pytest.mark.parametrize(
    "text",
    [
        "sep=,\nAutumn register,\nFirst name,Surname\nAmy,Jones\nBen,Ali",
        'First name, Surname\nAmy, "Jones"\nBen, Ali',
        "Surname;Forename;House\nJones;Amy;Red\nAli;Ben;Blue",
        "Name\tSurname\tTeacher name\nAmy\tJones\tPat\nBen\tAli\tPat",
        "Surname   Forename   Diet\nJones     Amy        Vegan\nAli       Ben        None",
    ],
)
def test_a_registers_columns_are_found_below_titles_and_in_any_order(text):
    assert read(text)[0] == ["Amy Jones", "Ben Ali"]


@pytest.mark.parametrize(
    "text",
    [
        "Amy\tLi\nBen\tAli",
        "Amy,Asthma\nBen,Eczema",
        "Amy Li, Asthma\nBen Ali, Eczema",
        "Amy, nut allergy\nBen\nCy",
        "Amy, Vegan\nBen, Vegan",
        "Amy, Ben\nCy\nDi",
        "Amy - asthma\nBen - eczema",
        "Example,Ann,F,01/02/2017,SEN support",
        "Name,Name\nAmy,Pat\nBen,Jo",
        "Username,Password\naexample,secret\nbsample,hidden",
        "Username\naexample\nbsample",
        "ali01,Asthma\nbcole2,Diabetes",
        "1001,Asthma\n1002,Diabetes",
        "Child,First Name,Last Name\nAmy Li,Sue,Li\nBen Ali,Pat,Ali",
        "Pupil,,Parent,\nFirst name,Surname,First name,Surname\nAmy,Li,Sue,Li",
        "1,aexample\n2,bsample",
    ],
)
def test_with_no_clear_column_of_names_the_teacher_is_asked(text):
    with pytest.raises(InputError, match="which column") as caught:
        read(text)
    assert caught.value.field == "column"


def test_what_she_picks_is_printed_in_her_order():
    text = "Li\tAmy (asthma)\t5B\nAli\tBen\t5C\nExample\tMrs\t"
    assert read(text, columns=["2", "1", "3"], rows={3: False})[0] == ["Amy Li 5B", "Ben Ali 5C"]


def test_a_mark_after_a_name_is_left_out():
    assert read("Ann 87\nAnna 92")[0] == ["Ann", "Anna"]


def test_a_grid_may_hold_a_child_in_each_cell():
    assert read("Boys,Girls\nBen,Amy\nDev,", columns=["all"])[0] == ["Ben", "Amy", "Dev"]


def test_an_older_encoding_is_said():
    names, table = read((Path(__file__).parents[1] / "cases/names/gb18030.csv").read_bytes())
    assert (names, table.assumed_encoding) == (["张三", "李四"], "gb18030")


def test_too_many_names_are_refused_without_reading_them_all():
    table = Table("Amy\n" * 1000, NAME_PARTINGS)
    with pytest.raises(InputError, match="limit is 500"):
        read_names(table)
    assert len(list(table._rest)) == 499
