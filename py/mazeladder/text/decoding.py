"""Turning a user's file into text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mazeladder.errors import InputError, quoted
from mazeladder.messages import Lazy, tr
from mazeladder.on_demand import import_late

USUAL_ENCODINGS = {
    "utf-8": Lazy("UTF-8"),
    "utf-16": Lazy("UTF-16"),
    "cp1252": Lazy("Western (Windows-1252)"),
    "mac-roman": Lazy("Western (Mac Roman)"),
    "cp1250": Lazy("Central European (Windows-1250)"),
    "cp1251": Lazy("Cyrillic (Windows-1251)"),
    "gb18030": Lazy("Chinese (GB18030)"),
    "big5": Lazy("Chinese (Big5)"),
    "cp932": Lazy("Japanese (Shift JIS)"),
    "cp949": Lazy("Korean (Windows-949)"),
    "cp437": Lazy("Windows console (437)"),
}
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
# How other kinds of file begin, so that a refusal can say what was opened.
_OTHER_FILES = {
    rb"PK\x03\x04": Lazy("This is a Word, Excel or zip file, not plain text."),
    rb"\xd0\xcf\x11\xe0": Lazy("This is an old Word or Excel file, not plain text."),
    rb"%PDF-": Lazy("This is a PDF file, not plain text."),
    rb"\{\\rtf": Lazy("This is an RTF file, not plain text."),
    rb"(?i)\s*(<\?xml[^>]*>\s*)?<svg|\x89PNG|\xff\xd8\xff|GIF8[79]a": Lazy(
        "This is a picture, not plain text."
    ),
    rb"(?i)<(!doctype|html|\?xml)": Lazy("This is a web page or an XML file, not plain text."),
}
_WHAT_TO_DO = Lazy("Copy what it holds and paste that, or save it as plain text.")


class Decoded(NamedTuple):
    text: str
    assumed: str  # the encoding, if the file was not Unicode and none was chosen


def decode(
    data: bytes, encoding: str = "", older: Sequence[str] = ("cp1252", "gb18030")
) -> Decoded:
    """With no `encoding`, the likeliest of Unicode and the `older` ones is assumed."""
    for start, refusal in _OTHER_FILES.items():
        if re.match(start, data):
            raise InputError(f"{refusal} {_WHAT_TO_DO}")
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
        raise InputError(
            tr("There is no encoding called {encoding}.", encoding=quoted(encoding)), "encoding"
        ) from None
    except ValueError:
        text = "\0"
    if "\0" in text:
        if encoding:
            raise InputError(
                tr("This is not {encoding} text.", encoding=quoted(encoding)), "encoding"
            )
        raise InputError(tr("This is not a text file, or its encoding is unusual."), "encoding")
    text = text.lstrip("\ufeff").removesuffix("\x1a")  # Old programs end a file with Ctrl+Z.
    return Decoded(text, "" if encoding or used in _UNICODE else used)
