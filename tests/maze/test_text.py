from hypothesis import given
from hypothesis import strategies as st

from mazeladder import draw_maze, make_maze


@given(st.integers(2, 8), st.integers(1, 8), st.integers())
def test_block_text_is_the_maze_with_two_gaps(columns, rows, seed):
    fields = {"size": f"{columns}x{rows}", "seed": seed}
    lines = draw_maze(**fields).splitlines()
    assert [len(line) for line in lines] == [2 * (2 * columns + 1)] * (2 * rows + 1)
    found = {
        (y, x // 2) for y, line in enumerate(lines) for x, char in enumerate(line) if char == " "
    }
    cells = [(cell, cell) for cell in range(columns * rows)]
    between = {
        (a // columns + b // columns + 1, a % columns + b % columns + 1)
        for a, b in cells + make_maze(**fields)["passages"]
    }
    assert found == between | {(0, 1), (2 * rows, 2 * columns - 1)}


def test_the_east_asian_style_has_one_character_a_wall():
    assert draw_maze(size="2x1", seed="a", style="squares") == "■  ■■■\n■      ■\n■■■  ■\n"


def test_the_solution_runs_from_door_to_door():
    assert draw_maze(size="2x1", seed="a", solve=True) == "██..██████\n██......██\n██████..██\n"
