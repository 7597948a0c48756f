"""Normalises every code point. CPython and Pyodide both run this file."""

from hashlib import sha256

from mazeladder import InputError
from mazeladder.links.seeds import normalise_seed


def survey():
    digest, refused, unsettled = sha256(), 0, []
    for point in range(0x110000):
        # Between a letter and an accent, so that ordering and composing are tried too.
        text = f"a{chr(point)}\u0323"
        try:
            seed = normalise_seed(text)
        except InputError:
            refused += 1
            continue
        digest.update(seed.encode())
        if seed != text and normalise_seed(seed) != seed:
            unsettled.append(point)
    return f"{digest.hexdigest()} refused={refused} unsettled={unsettled}"


if __name__ == "__main__":
    print(survey())
