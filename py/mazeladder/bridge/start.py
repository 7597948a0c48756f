"""Readies the page's Python. Importing this imports all that a first maze needs.

A memory image is taken between the import and `begin`, so the import must not depend on the visit.
"""

import gc
import random

from mazeladder.bridge import link, maze, measures  # noqa: F401
from mazeladder.messages import use_language


def begin(messages: bytes) -> None:
    random.seed()  # Or each visit that starts from an image would pick the same seeds.
    gc.freeze()  # What was imported stays, so it need never be searched for garbage.
    gc.enable()
    use_language(messages)
