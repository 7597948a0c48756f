"""Seeds: any text names a maze, however it was typed."""

import re
import unicodedata
from functools import cache
from random import choice, randint

from mazeladder.errors import InputError, quoted
from mazeladder.limits import LONGEST_SEED
from mazeladder.links.fields import Fields
from mazeladder.links.unicode14 import ASSIGNED, CHANGED_LATER
from mazeladder.messages import plural, tr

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
        raise InputError(
            plural(
                "This seed is too long. The limit is {count} character.",
                "This seed is too long. The limit is {count} characters.",
                LONGEST_SEED,
            ),
            "seed",
        )
    if not (seed.isascii() and seed.isprintable()):
        refused = re.search(f"[{_CONTROL_OR_HALF_A_CHARACTER}{CHANGED_LATER}]", seed)
        if refused:
            code_point = f"U+{ord(refused[0]):04X}"
            raise InputError(
                tr(
                    "The seed {seed} has a character ({code_point}) that computers read in "
                    "different ways. Please leave it out.",
                    seed=quoted(seed),
                    code_point=code_point,
                ),
                "seed",
            )
    return seed


def _fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    # Python 3.11 knows Unicode 14, and Unicode never changes how a known character folds.
    # Newer characters are left alone, so a newer Python cannot fold them differently.
    previous = None
    while text != previous:  # One fold can uncover another.
        previous = text
        text = " ".join(_known_characters().sub(_fold_known, text).split())
    return text


@cache
def _known_characters() -> re.Pattern[str]:
    return re.compile(f"[{ASSIGNED}]+")


def _fold_known(run: re.Match[str]) -> str:
    plain = unicodedata.normalize("NFKD", run[0]).casefold().translate(_LOOK_ALIKES)
    return unicodedata.normalize("NFKC", plain.replace("i\u0307", "i"))  # İ folds to a dotted i.
