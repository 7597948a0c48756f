"""Seeds: any text names a maze, however it was typed."""

import re
import unicodedata
from random import choice, randint

from mazeladder.errors import InputError, quoted
from mazeladder.limits import LONGEST_SEED
from mazeladder.links import Fields
from mazeladder.unicode14 import ASSIGNED, CHANGED_LATER

_LOOK_ALIKES = {
    **dict.fromkeys(map(ord, "‘’‚‛"), "'"),
    **dict.fromkeys(map(ord, "“”„‟"), '"'),
    ord("ı"): "i",  # Its capital is I.
    # Invisible marks that arrive with pasted text and with emoji.
    **dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"), ""),
}
_CONTROL_OR_HALF_A_CHARACTER = "\x00-\x1f\x7f-\x9f\ud800-\udfff"

_MOODS = """bold brave bright calm clever cosy eager fair gentle glad grand happy jolly keen kind
    lively lucky merry mighty neat nimble noble polite proud quick quiet royal shiny snowy speedy
    sunny swift tidy tiny warm wise""".split()  # noqa: SIM905
_THINGS = """acorn badger comet daisy dolphin eagle falcon fern finch gecko heron island kite koala
    lantern lark llama maple meadow moon newt ocean otter owl panda pebble penguin pine planet
    puffin rabbit river robin rocket seal star swan tiger tulip turtle walrus willow wren
    zebra""".split()  # noqa: SIM905


def read_seed(fields: Fields) -> str:
    """The seed in these fields, or a new one if they have none."""
    return normalise_seed(fields.get("seed", "")) or new_seed()


def new_seed() -> str:
    """A seed that is easy to read out and to copy from a board."""
    return f"{choice(_MOODS)}-{choice(_THINGS)}-{randint(2, 9)}"


def normalise_seed(text: str) -> str:
    """One spelling for all ways to type a seed, the same in every version of Python."""
    # Folding can shorten text, but never this much; the cut keeps the refusal immediate.
    too_long = len(text := " ".join(text.split())) > 20 * LONGEST_SEED
    seed = "" if too_long else _fold(text)
    if too_long or len(seed) > LONGEST_SEED:
        raise InputError(f"This seed is too long. The limit is {LONGEST_SEED} characters.", "seed")
    if not (seed.isascii() and seed.isprintable()):
        refused = re.search(f"[{_CONTROL_OR_HALF_A_CHARACTER}{CHANGED_LATER}]", seed)
        if refused:
            raise InputError(
                f"The seed {quoted(seed)} has a character (U+{ord(refused[0]):04X}) that "
                "computers read in different ways. Please leave it out.",
                "seed",
            )
    return seed


def _fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    # Python 3.11 knows Unicode 14, and Unicode never changes how a known character folds.
    # Newer characters are left alone, so a newer Python cannot fold them differently.
    known = re.compile(f"[{ASSIGNED}]+")
    previous = None
    while text != previous:  # One fold can uncover another.
        previous = text
        text = " ".join(known.sub(_fold_known, text).split())
    return text


def _fold_known(run: re.Match[str]) -> str:
    plain = unicodedata.normalize("NFKD", run[0]).casefold().translate(_LOOK_ALIKES)
    return unicodedata.normalize("NFKC", plain.replace("i\u0307", "i"))  # İ folds to a dotted i.
