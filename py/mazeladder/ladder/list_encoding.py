"""Finding the encoding of a word list, or saying why it cannot be read."""

import re

from mazeladder.decoding import decode, unicode_encoding
from mazeladder.errors import InputError, quoted

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "windows-1252": "Western (Windows-1252)",
    "gb18030": "Chinese (GB18030)",
}
_CODECS = {"windows-1252": "cp1252"}
_OTHER_FILES = {
    rb"PK\x03\x04": "a Word, Excel or zip file",
    rb"\xd0\xcf\x11\xe0": "a Word or Excel file",
    rb"%PDF-": "a PDF file",
    rb"\{\\rtf": "an RTF file",
    rb"(?i)<(!doctype|html|\?xml)": "a web page or an XML file",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture",
}
_WHAT_TO_DO = "Copy the words and paste them in, or save them as plain text (.txt) or CSV."
_EVIDENCE = 100_000  # characters
# What Western writing never holds, but other alphabets do when they are read as Western.
_NOT_WESTERN = re.compile(
    r"[À-ÿ]{4}|(?<![A-Za-zÀ-ÿ])[À-ÿ]{2,}(?![A-Za-zÀ-ÿ])|[a-z][À-ÖØ-ÞŠŒŽŸ]"
    r"|[ƒˆ˜‡‰¤¦¨¬¯±³¸¹¼¾]|[A-Za-zÀ-ÿ][¡-©®°²µ¶¿‚„†‹–—]+[A-Za-zÀ-ÿ]|[À-ß][¡-¿]"
)


def decode_list(data: bytes, encoding: str) -> tuple[str, str]:
    """The text and its encoding, which is worked out if none is given."""
    for start, kind in _OTHER_FILES.items():
        if re.match(start, data):
            raise InputError(f"This is {kind}, not a list of words. {_WHAT_TO_DO}", "words")
    if encoding and encoding not in ENCODINGS:
        choices = ", ".join(ENCODINGS)
        raise InputError(f"{quoted(encoding)} is not an encoding. Use: {choices}.", "encoding")
    encoding = encoding or unicode_encoding(data) or _older_encoding(data)
    text = decode(data, _CODECS.get(encoding, encoding))
    if text is None:
        raise InputError(
            f"This file is not {ENCODINGS[encoding]} text. "
            "Choose another encoding, or save it again as UTF-8.",
            "encoding",
        )
    return text, encoding


def _older_encoding(data: bytes) -> str:
    """Many files can be read both ways, so exactly one of the two must look like writing."""
    if b"\0" in data:
        raise InputError(f"This is not a text file. {_WHAT_TO_DO}", "words")
    western, chinese = _looks_western(data), _looks_chinese(data)
    if western == chinese:
        raise InputError(
            "It is not clear which alphabet this file uses. Choose its encoding "
            "(windows-1252 for Western, gb18030 for Chinese), or save it again as UTF-8.",
            "encoding",
        )
    return "windows-1252" if western else "gb18030"


def _looks_western(data: bytes) -> bool:
    text = decode(data, "cp1252")
    return text is not None and not _NOT_WESTERN.search(_evidence(text))


def _looks_chinese(data: bytes) -> bool:
    """Western accents read as Chinese give rare characters, stuck to Latin letters."""
    text = _evidence(decode(data, "gb18030") or "")
    apart = re.findall(r"(?<![A-Za-z])[一-鿿](?![A-Za-z])", text)
    everyday = sum(map(_is_everyday, apart))
    accents_and_marks = len(
        re.findall("[\x80-\u024f\u2010-\u25ff\u3000-\u301f\uff01-\uff5e]", text)
    )
    return everyday + accents_and_marks > 0.7 * len(re.findall(r"[^\0-\x7f]", text))


def _is_everyday(character: str) -> bool:
    """The encoding keeps the 3,755 commonest characters together."""
    first, second, *_ = character.encode("gb18030")
    return 0xB0 <= first <= 0xD7 and second >= 0xA1


def _evidence(text: str) -> str:
    """A stretch of the text, from just before its first character that is not ASCII."""
    first = re.search(r"[^\0-\x7f]", text)
    start = max(0, first.start() - 1) if first else 0
    return text[start : start + _EVIDENCE]
