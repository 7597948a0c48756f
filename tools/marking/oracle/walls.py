"""Cases for "List the walls"."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

from tools.marking.oracle.case import Case, WrongError, fresh, grid, read_walls


def cases(chance: Random) -> Iterator[Case]:
    # The shape is the whole input, so there is little point in more.
    shapes = [*product(range(1, 27), repeat=2), (1, 300), (300, 1), (2, 260), (260, 2)]
    shapes += [(chance.randint(1, 30), chance.randint(27, 35)) for _ in range(10)]
    shapes += [(chance.randint(27, 35), chance.randint(1, 30)) for _ in range(10)]
    for rows, cols in shapes + shapes[:40]:  # A second call must give what the first did.
        yield _case(rows, cols)


def _case(rows: int, cols: int) -> Case:
    inner = set(map(frozenset, grid(rows, cols).edges))

    def attempt(names: dict[str, Any]) -> None:
        if missing := inner - read_walls(names["list_walls"](fresh(rows), fresh(cols)), inner):
            raise WrongError(f"{min(map(sorted, missing))} is missing")

    return Case(rows * cols, f"list_walls({rows}, {cols})", attempt)
