"""A made-up language with no plain letters, so that any that are left have bypassed it."""

import re
from io import BytesIO
from string import ascii_letters

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from tools.messages import TEMPLATE

TAG = "en-XA"
FORMS = "¹²³"  # One of these ends each plural form.
_LETTERS = str.maketrans(ascii_letters, "áƀçđéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
_RUSSIAN_RULE = (
    "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : "
    "n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"
)


def pseudo(message):
    pieces = re.split(r"(\{.*?\}|</?[ab]>)", message)
    pieces[::2] = [piece.translate(_LETTERS) for piece in pieces[::2]]
    return "".join(pieces)


def pseudo_catalogue():
    catalogue = Catalog(fuzzy=False)
    catalogue.mime_headers = [("Plural-Forms", _RUSSIAN_RULE)]
    with TEMPLATE.open("rb") as file:
        for message in list(read_po(file))[1:]:
            if message.pluralizable:
                message.string = tuple(pseudo(message.id[1]) + form for form in FORMS)
            else:
                message.string = "1.000" if message.id == "1,000" else pseudo(message.id)
            catalogue[message.id] = message
    return catalogue


def compiled():
    file = BytesIO()
    write_mo(file, pseudo_catalogue())
    return file.getvalue()


def bypassing(texts, allowed=()):
    """The texts that hold plain letters, other than a maze's code and the `allowed` words."""
    plain = (re.sub(r"\b(\d[A-Z]{2}){2}\b", "", text) for text in texts)
    return sorted({text for text in plain if set(re.findall("[A-Za-z]+", text)) - set(allowed)})
