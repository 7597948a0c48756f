import pytest

from mazeladder import InputError
from mazeladder.links.addresses import read_public_url


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" example.org/mazes ", "https://example.org/mazes/"),
        ("https://example.org/m/index.html?x=1#/maze?v=1", "https://example.org/m/index.html"),
        ("http://laptop.example:8000", "http://laptop.example:8000/"),
        ("", ""),
    ],
)
def test_a_typed_address_is_tidied(typed, address):
    assert read_public_url(typed) == address


@pytest.mark.parametrize(
    "typed",
    [
        "file:///E:/m.html",
        "localhost:8000",
        "http://127.0.0.1/",
        "http://[::1]/",
        "javascript:x",
        "a b",
        "example.org/\0",
        "example.org/\ud83d",
    ],
)
def test_an_address_that_others_cannot_open_is_refused(typed):
    with pytest.raises(InputError, match="other computers"):
        read_public_url(typed)
