"""Turning a user's file into text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mazeladder.errors import InputError, quoted
from mazeladder.on_demand import import_late

USUAL_ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Western (Windows-1252)",
    "mac-roman": "Western (Mac Roman)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "gb18030": "Chinese (GB18030)",
    "big5": "Chinese (Big5)",
    "cp932": "Japanese (Shift JIS)",
    "cp949": "Korean (Windows-949)",
    "cp437": "Windows console (437)",
}
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
# How other kinds of file begin, so that a refusal can say what was opened.
_OTHER_FILES = {
    rb"PK\x03\x04": "a Word, Excel or zip file",
    rb"\xd0\xcf\x11\xe0": "an old Word or Excel file",
    rb"%PDF-": "a PDF file",
    rb"\{\\rtf": "an RTF file",
    rb"(?i)\s*(<\?xml[^>]*>\s*)?<svg|\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture",
    rb"(?i)<(!doctype|html|\?xml)": "a web page or an XML file",
}
_WHAT_TO_DO = "Copy what it holds and paste that, or save it as plain text."


class Decoded(NamedTuple):
    text: str
    assumed: str  # the encoding, if the file was not Unicode and none was chosen


def decode(
    data: bytes, encoding: str = "", older: Sequence[str] = ("cp1252", "gb18030")
) -> Decoded:
    """With no `encoding`, the likeliest of Unicode and the `older` ones is assumed."""
    for start, kind in _OTHER_FILES.items():
        if re.match(start, data):
            raise InputError(f"This is {kind}, not plain text. {_WHAT_TO_DO}")
    chardet = import_late("chardet")  # In the page, the codecs arrive with it.
    used = encoding
    if not used:
        # Offered every encoding that there is, it gets many short lists wrong.
        likeliest = chardet.detect(
            data,
            include_encodings=(*_UNICODE, *older),
            no_match_encoding=older[0],
            max_bytes=len(data) or 1,
            compat_names=False,
        )
        used = likeliest["encoding"] or "utf-8"
    try:
        text = data.decode(used)
    except LookupError:
        raise InputError(f"There is no encoding called {quoted(used)}.", "encoding") from None
    except ValueError:
        text = "\0"
    if "\0" in text:
        what = f"{quoted(used)} text" if encoding else "a text file, or its encoding is unusual"
        raise InputError(f"This is not {what}.", "encoding")
    text = text.lstrip("\ufeff").removesuffix("\x1a")  # Old programs end a file with Ctrl+Z.
    return Decoded(text, "" if encoding or used in _UNICODE else used)
