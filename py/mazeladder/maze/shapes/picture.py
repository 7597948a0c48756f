"""Where a hidden picture lies among a maze's blocks, and the way that leads through it."""

from mazeladder.chance import Chance
from mazeladder.errors import InputError
from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.graph.search import breadth_first
from mazeladder.jobs import Job, Progress, finish
from mazeladder.maze.bitmap import Bitmap
from mazeladder.maze.generators.kruskal import kruskal
from mazeladder.maze.grid import Grid
from mazeladder.maze.maze import Maze, Picture
from mazeladder.maze.shapes.masked import masked_grid
from mazeladder.maze.shapes.masks import Mask, join_pieces, sampled, sides_of
from mazeladder.maze.shapes.two_by_two import Blocks
from mazeladder.messages import tr

_OUTLINE_SIDE = 44  # cells
_LEAST_OUTLINE = (10, 10)  # pixels


def usual_size(mask: Mask) -> str:
    """Each pixel is a block, and a border of blocks goes round them."""
    if isinstance(mask, Bitmap):
        return f"{max(2 * mask.columns + 4, 8)}x{2 * mask.rows + 8}"
    return f"{_OUTLINE_SIDE}x{_OUTLINE_SIDE}"


def loss_of_detail(mask: Mask | None, columns: int, rows: int) -> str:
    """A warning, if a maze of this size is too small for its picture."""
    if not mask:
        return ""
    width, height = (mask.columns, mask.rows) if isinstance(mask, Bitmap) else _LEAST_OUTLINE
    across, down = 2 * width + 4, 2 * height + 4
    if columns >= across and rows >= down:
        return ""
    return tr(
        "The hidden picture loses detail at this size. It needs {across} across and {down} down.",
        across=across,
        down=down,
    )


def place_picture(mask: Mask, layout: Blocks, chance: Chance) -> Job[Picture]:
    """In one piece, with a stem to each end of the maze."""
    whole, columns = layout.grid, layout.grid.columns
    blocks = _fitted(mask, columns, whole.rows)
    lines = [range(top, whole.places, columns) for top in range(columns)]
    if layout.runs_across:
        lines = [range(left, left + columns) for left in range(0, whole.places, columns)]
    inked = [
        (at, number)
        for number, line in enumerate(lines)
        for at, block in enumerate(line)
        if blocks[block]
    ]
    if not inked:
        raise InputError(
            tr("There is nothing in this picture at this size. Make it bigger."), "reveal"
        )
    (first, in_line), (last, out_line) = min(inked), max(inked)
    way_in, way_out = lines[in_line][0], lines[out_line][-1]
    for block in (*lines[in_line][:first], *lines[out_line][last:]):
        blocks[block] = True
    blocks.reverse()  # Upside down, so that letters are joined at their feet.
    yield from join_pieces(whole, blocks)
    blocks.reverse()
    field = Maze((yield from masked_grid(whole, blocks)))
    finish(kruskal(field, chance, DisjointSets(whole.places)))  # A straight way would show.
    spine = finish(breadth_first(way_in, way_out, field.neighbors))
    picture = Picture(blocks, spine or [])
    while _bend_towards_a_stray(whole, picture):
        yield Progress(tr("Placing the picture"), 1)
    return picture


def _fitted(mask: Mask, columns: int, rows: int) -> bytearray:
    """As large as fits inside the border, in its own proportions."""
    width, height = sides_of(mask)
    across = max(1, min(columns - 2, (rows - 2) * width // height))
    down = max(1, min(rows - 2, (columns - 2) * height // width))
    left, top = (columns - across) // 2, (rows - down) // 2
    blocks, pixels = bytearray(columns * rows), sampled(mask, across, down)
    for y in range(down):
        first = (top + y) * columns + left
        blocks[first : first + across] = pixels[y * across : (y + 1) * across]
    return blocks


def _bend_towards_a_stray(grid: Grid, picture: Picture) -> bool:
    """Where the way runs straight through a block, it leaves one side with no passage along it.

    Nothing can be spliced on there, so a part that touches only that side needs a bend.
    """
    blocks, spine, down = picture.blocks, picture.spine, grid.columns
    to_the_blind_side = {1: down, down: 1, -1: -down, -down: -1}
    blind = {
        block: block + to_the_blind_side[after - block]
        for before, block, after in zip(spine, spine[1:], spine[2:], strict=False)
        if block - before == after - block
    }
    reached, queue = set(spine), list(spine)
    for block in queue:
        for _, other in grid.sides(block):
            if blocks[other] and other not in reached and other != blind.get(block):
                reached.add(other)
                queue.append(other)
    for block, stray in blind.items():
        if stray in reached or not (0 <= stray < len(blocks) and blocks[stray]):
            continue
        at = spine.index(block)
        step = spine[at + 1] - block
        for place, bend in ((at + 1, [stray, stray + step]), (at, [stray - step, stray])):
            if bend[0] not in spine and bend[1] not in spine:
                spine[place:place] = bend
                blocks[bend[0]] = blocks[bend[1]] = True
                return True
    return False
