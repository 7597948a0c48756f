import json
import random
from contextlib import suppress

import pytest

from mazeladder.errors import InputError
from mazeladder.jobs import finish
from mazeladder.limits import LONGEST_WORD, MOST_WORDS
from mazeladder.text.decoding import USUAL_ENCODINGS
from mazeladder.text.table import Choices, Table
from mazeladder.words.letters import normalise_word
from mazeladder.words.reading import WORD_PARTINGS, read_words

LISTS = {
    "english": ["cold", "cord", "card", "warm"],
    "spanish": ["año", "amo", "canción", "él"],
    "chinese": ["学生", "医生", "医师", "老师"],
    "hindi": ["किताब", "पानी", "घर", "माँ"],
}
FORMS = [
    "A\nB\nC\nD\n",
    "A\r\nB\r\n\r\nC\rD",
    "A,B,C,D",
    "A, B; C\tD.",
    "A B  C D",
    "A B\nC D",
    "A\tB\nC\tD",
    "A，B、C；D。",
    "1. A\n2) B\n(3) C\n4.D",
    "1. A 2. B 3. C 4. D",
    "1、A\n2、B\n③C\n（4）D",
    "一、A\n二、B\n（三）C\n十一、D",
    "a) A\nb) B\nc. C\niv. D",
    "• A\n- B\n* C\n•\tD",
    '"A","B","C","D"',
    "“A” ‘B’ 'C' «D»",
    '["A", "B", "C", "D"]',
    "A,12\nB,7\nC,3\nD,1",
    "A 1,200\nB 7\nC 3\nD 1",
    "A: 12\nB: 7\nC:3\nD (1)",
    "A;1,5\nB;1e-5\nC;3%\nD;1",
    "my own things\nA\nB\nC\nD",
    "Week 3\n\nA\nB\nWeek 4\nC\nD",
    "Things to learn\n=====\n1. A\n2. B\n3. C\n4. D",
    "Things to learn\nA B C D",
    "Things to learn, by Friday\nA\nB\nC\nD",
    "Things to learn: A, B, C, D",
    "第三周词语表\nA、B、C、D",
    "[x] A\n[ ] B\no\tC\no\tD",
    "Monday: A, B\nTuesday: C, D",
    "Week 1\nA B\nWeek 2\nC D",
    "# a comment\nA (noun)\nB\nC\nD",
    "word count\nA 4\nB 3\nC 2\nD 1",
    "Our list,,\n,,\nNo.,Word,Count\n1,A,9\n2,B,8\n3,C,7\n4,D,\n",
    "Word,Look,Say,Cover\nA,,,\nB,,,\nC,,,\nD,,,",
    "Year 2 spellings\nName: __ Date: __\nLook, say, cover, write, check\n1. A\n2. B\n3. C\n4. D",
    "#,Word\n1,A\n2,B\n3,C\n4,D",
    "Things,Seen\nword,count\nA,9\nB,8\nC,7\nD,6",
    "sep=;\nthing;seen\nA;9\nB;8\nC;7\nD;6\nTotal;30",
    "序号，词语，次数\n1，A，9\n2，B，8\n3，C，7\n4，D，6",
    'meaning,word\n"one, two\nthree",A\nx,B\ny y,C\n,D',
    "| word | count |\n|---|---|\n| A | 1 |\n| B | 1 |\n| C | 1 |\n| D | 1 |",
]


def read(data, encoding="", **chosen):
    table = Table(data, WORD_PARTINGS, Choices(encoding, **chosen))
    table.words = finish(read_words(table))
    return table


def filled(form, words):
    pieces = dict(zip("ABCD", words, strict=True))
    return "".join(
        char if form[at + 1 : at + 2].islower() else pieces.get(char, char)
        for at, char in enumerate(form)
    )


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_like_a_clean_file(form):
    for words in LISTS.values():
        for written in (words, [word.upper() for word in words]):
            assert read(filled(form, written)).words == words


@pytest.mark.parametrize(
    ("language", "codec", "assumed"),
    [
        *(
            (language, codec, "")
            for language in LISTS
            for codec in ("utf-8", "utf-8-sig", "utf-16")
        ),
        *(
            (each, f"utf-16-{o}", "")
            for each in ("english", "spanish", "chinese")
            for o in ("le", "be")
        ),
        ("spanish", "cp1252", "cp1252"),
        ("spanish", "gb18030", "gb18030"),
        ("chinese", "gb18030", "gb18030"),
    ],
)
def test_the_encoding_is_found(language, codec, assumed):
    reading = read("\r\n".join(LISTS[language]).encode(codec))
    assert (reading.words, reading.assumed_encoding) == (LISTS[language], assumed)


def test_western_text_that_is_also_valid_chinese_stays_western():
    for text in ("año\nniño", "Straße\nGrüße", "ação\nlições", "don’t\nélève"):
        assert read(text.encode("cp1252")).words == list(map(normalise_word, text.split()))


@pytest.mark.parametrize(
    ("text", "codec"),
    [
        ("мама\nпапа", "cp1251"),
        ("mały\nłąka", "cp1250"),
        ("ねこ\nいぬ", "shift_jis"),
        ("घर\nमाँ", "utf-16-le"),
    ],
)
def test_another_encoding_is_never_misread_in_silence_and_can_be_chosen(text, codec):
    with suppress(InputError):
        unaided = read(text.encode(codec))
        assert unaided.assumed_encoding or unaided.words == text.split()
    assert read(text.encode(codec), codec).words == text.split()


def test_text_that_begins_like_another_kind_of_file_is_still_text():
    assert read(b"BMX\nbike\x1a").words == ["bmx", "bike"]


def test_what_is_left_out_is_reported():
    reading = read("Our spelling list\ncat\nCAT\nice cream\nr2d2\n42\ndon’t\nx-ray")
    assert (reading.words, reading.repeats) == (["cat", "don't", "x-ray"], 1)
    assert sorted(reading.skipped) == [
        (1, "Our spelling list", "a title"),
        (4, "ice cream", "more than one word"),
        (5, "r2d2", "not only letters"),
        (6, "42", "no word here"),
    ]


def test_words_that_look_like_headings_or_numbers_are_kept():
    for text in ("word,count,mount", "一、二、三、十", "一\n二", "a\ni\niv", "word\ncount\ntotal"):
        assert read(text).words == text.replace(",", " ").replace("、", " ").split()
    assert read("cat,5\ndog,2\ntotal,3").words == ["cat", "dog", "total"]
    assert read("year 30\nlist 20\nthe 10").words == ["year", "list", "the"]
    assert len(read("cat, dog\nword, number\nhat, pig").words) == 6


def test_lists_as_schools_write_them():
    groups = read("Red\tBlue\nrain\tboat\ntrain\tcoat")
    assert (groups.words, groups.skipped_count) == (["rain", "boat", "train", "coat"], 1)
    for headings in ("Week 1,Week 2", "Class A,Class B", "Week One,Week Two"):
        assert read(f"{headings}\ncat,dog\ncot,ice cream").words == ["cat", "dog", "cot"]
    assert read("address\nbusy/business\ncat/SM").words == ["address", "busy", "business"]
    with pytest.raises(InputError, match="which column"):
        read("1. rain The rain fell all day.\n2. train We went by train.")


def test_a_lone_first_word_is_kept_and_pointed_out():
    reading = read("Words\ncat\ndog")
    assert reading.words == ["words", "cat", "dog"]
    assert "Kept “words”" in reading.remarks[0].sentence
    assert read("Words\ncat\ndog", columns=["words"]).words == ["cat", "dog"]


@pytest.mark.parametrize(
    "text",
    [
        "Week 1\tcat\tpig\nWeek 2\tdog\tcow",
        "Week 1 cat pig\nWeek 2 dog cow",
        "cat,a small pet;pig,it is pink;dog,a loud pet;cow,it moos",
        "1,cat,pig\n2,dog,cow",
        "Week,Word 1,Word 2\n1,cat,pig\n2,dog,cow",
        "Pets: cat, pig\nFarm: dog, cow",
        "Group 1:\ncat   pig\nGroup 2:\ndog   cow",
        "cat,a small pet\npig,it is pink\ndog,a loud pet\ncow,it moos",
        "cat - a small pet\npig - it is pink\ndog - a loud pet\ncow - it moos",
        "cat: a small, furry pet\npig: it is pink\ndog: a loud pet\ncow: it moos",
        "#separator:tab\n#guid column:1\n#deck column:2\n"
        + "".join(f"a#1\tFarm\t<b>{w}</b>[sound:a.mp3]\tx\n" for w in ("cat", "pig", "dog", "cow")),
        "4\n\tA comment\ncat/SM\tpo:noun\npig/12,7\ndog po:noun\ncow/S",
        '```json\n{"words": ["cat", "pig", "dog", "cow"]}\n```',
        "\n".join(json.dumps({"word": word, "seen": 1}) for word in ("cat", "pig", "dog", "cow")),
        '{"cat": 1, "pig": 1, "dog": 1, "cow": 1}',
        '{"title": "Farm", "weeks": [["cat", "pig"], ["dog", "cow"]]}',
        '{"data": {"one": ["cat", "pig"], "two": ["dog", "cow"]}}',
        json.dumps(
            [{"id": 1, "word": word, "clue": "pet"} for word in ("cat", "pig", "dog", "cow")]
        ),
    ],
)
def test_what_people_have(text):
    assert read(text).words == ["cat", "pig", "dog", "cow"]


def test_words_far_to_the_right_are_found():
    assert read("\t" * 60 + "cat\n" + "\t" * 60 + "dog").words == ["cat", "dog"]


def test_a_heading_word_among_words_is_a_word():
    assert read("word\ta unit of speech\nterm\ta school year’s part").words == ["word", "term"]
    assert read("week\t782\nterm\t849").words == ["week", "term"]
    assert len(read("word,type\nward,tape", columns=["all"]).words) == 4


def test_the_users_rows_and_columns_come_first():
    text = "Animals\nword,Spanish,count\ncat,gato,1\nhot dog,perrito,2\ndog,perro,3"
    assert read(text).words == ["cat", "dog"]
    assert read(text, columns=["spanish"]).words == ["gato", "perrito", "perro"]
    assert read(text, columns=["2", "1"], rows={3: False}).words == ["perrito", "perro", "dog"]
    assert read(text, rows={1: True, 4: True}).words == ["animals", "cat", "hot", "dog"]
    with pytest.raises(InputError, match="no column “9”"):
        read(text, columns=["9"])


def test_a_column_that_begins_after_the_sample_is_reported():
    table = read("word,count\n" + "cat,1\n" * 300 + "dog,2,pig")
    assert "column 3" in " ".join(sentence for sentence, _ in table.report())


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("cat,noun,3\nrun,verb,4", "which column"),
        ("cat: gato\ndog: perro", "which column"),
        ("学生 student\n老师 teacher", "which column"),
        ("english,spanish,seen\ncat,gato,1\ndog,perro,2", "which column"),
        (b"PK\x03\x04\x14\0", "Word, Excel"),
        (b"\xd0\xcf\x11\xe0\xa1", "Word or Excel"),
        ('{"words": ["cat", "do', "JSON is damaged"),
        (b"%PDF-1.7", "PDF"),
        (b"{\\rtf1 cat}", "RTF"),
        (b"\0\0\0\1", "not a text file"),
        (" \n", "no words"),
        ("cat\n" + "a" * (LONGEST_WORD + 1), "line 2.*limit is 64"),
    ],
)
def test_a_refusal_names_its_cause(data, message):
    with pytest.raises(InputError, match=message):
        read(data)


def test_too_many_words_are_refused_before_any_work():
    with pytest.raises(InputError, match="1,000,000 words"):
        Table("ab\n" * (MOST_WORDS + 1000), WORD_PARTINGS)


def test_a_long_list_shows_progress_and_keeps_few_skipped_lines():
    text = "cat\ndog\nr2d2\n" * 5000
    shares = [progress.share for progress in read_words(Table(text, WORD_PARTINGS))]
    assert len(shares) > 1 and shares == sorted(shares)
    reading = read(text)
    assert (len(reading.skipped), reading.skipped_count) == (300, 5000)


def check_damaged_file(chance):
    text = "\n".join(chance.choices(FORMS, k=chance.randint(1, 2)))
    text = filled(text, chance.choice(list(LISTS.values())))
    data = bytearray(text.encode(chance.choice(["utf-8", "utf-16", "gb18030"])))
    for _ in range(chance.randrange(5)):
        at = chance.randrange(len(data) + 1)
        data[at : at + chance.randrange(4)] = chance.choice([chance.randbytes(1), b'"', b",", b""])
    try:
        reading = read(bytes(data), chance.choice(["", "", "", *USUAL_ENCODINGS]))
    except InputError:
        return
    assert all(word and word == normalise_word(word) for word in reading.words)


def test_a_damaged_file_gives_words_or_a_message():
    for seed in range(1000):
        check_damaged_file(random.Random(seed))
