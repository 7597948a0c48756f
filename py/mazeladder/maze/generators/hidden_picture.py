"""A maze whose solution draws a picture, after Okamoto and Uehara (2009).

Each pixel is a block of four cells, with a passage round it. Splicing the blocks along a spanning
tree makes one passage through them all. The background is made the same way, so it looks the same.
"""

from collections.abc import Iterator

from mazeladder.chance import Chance
from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.maze.maze import Maze, Picture, Steps
from mazeladder.maze.shapes.two_by_two import Blocks

_LARGEST_DECOY = 14  # blocks
_LONGEST_RUN = 4


def hide_picture(maze: Maze, chance: Chance) -> Steps:
    """Make one passage through all of the picture."""
    assert maze.picture
    blocks = Blocks(maze.grid)
    for block in blocks.grid.cells:
        for wall in blocks.inner_walls(block):
            maze.remove(wall)
    yield ("rings",)
    for block, shut, opened in blocks.thread(maze.picture.spine):
        maze.build(shut)
        for wall in opened:
            maze.remove(wall)
        yield "thread", block
    yield from splice_rings(maze, chance, blocks, maze.picture)
    yield from hang_decoys(maze, chance)


def splice_rings(maze: Maze, chance: Chance, blocks: Blocks, picture: Picture) -> Steps:
    """Kruskal's algorithm, on blocks of the same kind."""
    tours, sizes = DisjointSets(blocks.grid.places), [1] * blocks.grid.places
    for block in picture.spine:
        tours.union(block, picture.spine[0])
    for a, b in in_runs(blocks, chance):
        size = sizes[tours.find(a)] + sizes[tours.find(b)]
        if picture.blocks[a] != picture.blocks[b]:
            continue
        if size > _LARGEST_DECOY and not picture.blocks[a]:
            continue
        along, across = blocks.between(a, b)
        if not any(maze.standing[wall] for wall in along) and tours.union(a, b):
            sizes[tours.find(a)] = size
            for shut, opened in zip(along, across, strict=True):
                maze.build(shut)
                maze.remove(opened)
            yield "splice", a, b


def in_runs(blocks: Blocks, chance: Chance) -> Iterator[tuple[int, int]]:
    """Every pair of neighbours. Straight runs hide the straight strokes of letters."""
    grid = blocks.grid
    for wall in chance.shuffled(grid.wall_count):
        a, b = grid.first[wall], grid.second[wall]
        for _ in range(1 + chance.below(_LONGEST_RUN)):
            if all(other != b for _, other in grid.sides(a)):
                break
            yield a, b
            a, b = b, 2 * b - a


def hang_decoys(maze: Maze, chance: Chance) -> Steps:
    """Cut each loop open, and make it a wrong turn."""
    grid, joined = maze.grid, bytearray(maze.grid.places)
    frontier: list[tuple[int, int]] = []

    def join_passage(first: int) -> None:
        cells, joined[first] = [first], True
        for cell in cells:
            for wall, behind in grid.sides(cell):
                if maze.standing[wall]:
                    frontier.append((wall, behind))
                elif not joined[behind]:
                    joined[behind] = True
                    cells.append(behind)

    join_passage(maze.start)
    while frontier:
        wall, cell = frontier.pop(chance.below(len(frontier)))
        if not joined[cell]:
            cut = grid.wall_between(cell, chance.choice(maze.neighbors(cell)))
            maze.build(cut)
            join_passage(cell)
            maze.remove(wall)
            yield "hang", wall, cut
