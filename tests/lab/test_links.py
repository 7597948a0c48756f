import random
import tracemalloc
import zlib
from base64 import urlsafe_b64encode

import pytest

from mazeladder.bridge.lab import open_code, share, show
from mazeladder.errors import InputError
from mazeladder.lab.exercises import EXERCISES

CODE = "print('café 🙂 & <b>')\n"


def test_every_exercise_and_bug_has_a_link_and_a_slot_of_its_own():
    links = [f"#/lab?exercise={name}&v=1" for name in EXERCISES] + [
        f"#/lab?exercise={name}&bug={number + 1}&v=1"
        for name in EXERCISES
        for number in range(len(EXERCISES[name].bugs))
    ]
    views = [show(link, {}) for link in links]
    assert [view["link"] for view in views] == links
    assert len({view["slot"] for view in views}) == len(links)


def test_shared_code_arrives_whole_and_apart_from_saved_work():
    slots = {show("#/lab?exercise=maze", {})["slot"]}
    for code in ("", CODE, CODE * 2, "raise SystemExit"):
        view = show(share({"exercise": "maze"}, code), {})
        assert view["starter"] == code
        assert view["slot"] not in slots
        slots.add(view["slot"])


def test_code_too_long_for_a_link_gets_none():
    assert share({}, random.Random(1).randbytes(20_000).hex()) is None
    assert share({}, " " * 200_000) is None


def test_a_link_cut_anywhere_is_refused():
    link = share({}, CODE).removesuffix("&v=1")
    for end in range(link.index("code=") + 6, len(link)):
        with pytest.raises(InputError, match="damaged or cut short"):
            show(link[:end], {})


@pytest.mark.parametrize("query", ["exercise=chess", "bug=99", "bug=x", "code=é", "code=AAAA"])
def test_a_bad_field_is_named(query):
    with pytest.raises(InputError) as refusal:
        show(f"#/lab?{query}", {})
    assert refusal.value.field == query.partition("=")[0]


def test_a_bomb_is_refused_in_little_memory():
    packed = urlsafe_b64encode(zlib.compress(b" " * 10_000_000, 9)).decode()
    tracemalloc.start()
    with pytest.raises(InputError, match="100 KB"):
        show(f"#/lab?code={packed}", {})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1_000_000


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_opens_however_it_was_saved(tmp_path, encoding, ending):
    code = "# café\nx = 1\n"
    (tmp_path / "a.py").write_bytes(code.replace("\n", ending).encode(encoding))
    assert open_code(str(tmp_path / "a.py")) == code


def test_a_file_that_is_not_code_is_refused(tmp_path):
    for data, why in [
        (b"", "empty"),
        (b"PK\3\4\0\0\x81" * 9, "plain text"),
        (b"x" * 100_001, "KB"),
    ]:
        (tmp_path / "a.py").write_bytes(data)
        with pytest.raises(InputError, match=why):
            open_code(str(tmp_path / "a.py"))
