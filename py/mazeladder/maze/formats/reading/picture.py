"""A black-and-white picture of a maze whose walls run straight across and down."""

from bisect import bisect
from itertools import pairwise

from mazeladder.errors import InputError, Remark
from mazeladder.maze.formats.reading.plan import Plan
from mazeladder.messages import Lazy

Band = tuple[int, int]  # Its first line of pixels, and the one after its last.

_NO_DOORS = Lazy(
    "If the walls are light, swap them. If this is more than the maze, crop the picture."
)
_NOT_A_GRID = Lazy(
    "No grid was found in this picture. Its walls must run straight across and down, so a round "
    "maze or a slanted photo cannot be read."
)


def plan_of_picture(greys: bytes, width: int, is_swapped: bool) -> Plan:
    """The picture changes only along a few rows and columns. What lies between is one square."""
    middle = (min(greys) + max(greys)) / 2
    ink = greys.translate(bytes((grey < middle) != is_swapped for grey in range(256)))
    rows, columns = _cropped(ink, width)
    while (inside := _inside_a_frame(rows)) and any(1 in row for row in inside):
        rows, columns = _cropped(b"".join(inside), len(inside[0]))
    across, down = _bands(columns), _bands(rows)
    for _ in range(2):  # Dropping a sliver one way can show up one the other way.
        across = _without_slivers(across, [_sampled(columns[_middle(b)], down) for b in across])
        down = _without_slivers(down, [_sampled(rows[_middle(b)], across) for b in down])
    found = [_sampled(rows[_middle(band)], across) for band in down]
    idle = sum(map(_adds_nothing, found, found[1:], found[2:]))
    if min(len(across), len(down)) < 3 or 2 * idle > len(found):
        raise InputError(str(_NOT_A_GRID))
    (across, is_thin_across), (down, is_thin_down) = _evenly_spaced(across), _evenly_spaced(down)
    lines = [bytearray(_sampled(rows[_middle(band)], across)) for band in down]
    has_thin_walls = is_thin_across and is_thin_down
    for line in lines[::2] if has_thin_walls else ():
        line[::2] = b"\1" * len(line[::2])  # A post stands even where no wall meets it.
    squares = b"".join(lines).decode().translate({0: " ", 1: "#"})
    plan = Plan(len(across), squares, "#", in_cells=has_thin_walls)
    if len(plan.gaps()) != 2:
        plan.remarks.append(Remark(str(_NO_DOORS)))
    return plan


def _cropped(ink: bytes, width: int) -> tuple[list[bytes], list[bytes]]:
    """The rows and the columns of the maze itself, without its margins, title and arrows."""
    columns = [ink[x::width] for x in range(width)]
    longest = max(max(map(len, column.split(b"\0"))) for column in columns)
    if not longest:
        raise InputError(str(_NOT_A_GRID))
    long_wall = b"\1" * (longest // 4 or 1)
    xs = [x for x, column in enumerate(columns) if long_wall in column]
    top = min(columns[x].find(long_wall) for x in xs)
    bottom = max(columns[x].rfind(long_wall) for x in xs) + len(long_wall)
    rows = [ink[y * width + xs[0] : y * width + xs[-1] + 1] for y in range(top, bottom)]
    return rows, [column[top:bottom] for column in columns[xs[0] : xs[-1] + 1]]


def _inside_a_frame(rows: list[bytes]) -> list[bytes]:
    """If a dark surround has a clear margin inside it, what lies within. Otherwise nothing."""
    filled = [y for y, row in enumerate(rows) if 0 in row]
    if not filled:
        return []
    first = rows[filled[0]]
    inside = [row[first.find(0) : first.rfind(0) + 1] for row in rows[filled[0] : filled[-1] + 1]]
    edge = inside[0] + inside[-1] + bytes(row[end] for row in inside for end in (0, -1))
    is_smaller = len(inside) < len(rows) and len(inside[0]) < len(first)
    return inside if is_smaller and len(inside[0]) > 30 and 1 not in edge else []


def _bands(lines: list[bytes]) -> list[Band]:
    changes = [(a ^ b).bit_count() for a, b in pairwise(map(int.from_bytes, lines))]
    noise = max(changes, default=0) / 25
    cuts = [at for at, change in enumerate(changes, 1) if change > noise]
    return list(pairwise([0, *cuts, len(lines)]))


def _middle(band: Band) -> int:
    return sum(band) // 2


def _sampled(line: bytes, bands: list[Band]) -> bytes:
    return bytes(line[_middle(band)] for band in bands)


def _adds_nothing(
    before: bytes | bytearray, line: bytes | bytearray, after: bytes | bytearray
) -> bool:
    a, b, c = map(int.from_bytes, (before, line, after))
    return not (a ^ b) & (b ^ c)


def _without_slivers(bands: list[Band], lines: list[bytes]) -> list[Band]:
    """A blurred edge makes a thin band that is everywhere like one of its two neighbours."""
    widths = [end - start for start, end in bands]
    wide = sorted(widths)[len(widths) * 9 // 10]
    kept = list(range(len(bands)))
    for at in sorted(kept, key=widths.__getitem__):
        index, blank = kept.index(at), bytes(len(lines[at]))
        before = lines[kept[index - 1]] if index else blank
        after = lines[kept[index + 1]] if kept[index + 1 :] else blank
        if 3 * widths[at] <= wide and _adds_nothing(before, lines[at], after) and kept[1:]:
            del kept[index]
    return [bands[at] for at in kept]


def _evenly_spaced(bands: list[Band]) -> tuple[list[Band], bool]:
    """One band for each wall and each corridor, and whether the walls are the thinner.

    Neighbours that happen to look alike were found as one band, which is parted here.
    """
    starts, widths = [start for start, _ in bands], [end - start for start, end in bands]
    wall, length = widths[0], bands[-1][1] - bands[0][1]
    pitches = sorted(b - a for a, b in zip(starts, starts[2:], strict=False))
    single = [pitch for pitch in pitches if pitch <= 1.3 * pitches[len(pitches) // 4]]
    cells = max(1, round(length * len(single) / sum(single)))
    middles = [starts[0] + wall / 2 + half * length / cells / 2 for half in range(2 * cells + 1)]

    def nearest(middle: float) -> Band:
        after = bisect(starts, middle)
        near = bands[max(0, after - 1) : after + 1]
        return min(near, key=lambda band: max(band[0] - middle, middle - band[1]))

    even = list(map(nearest, middles))
    pitch = length / cells
    missed = [end - start for start, end in set(bands) - set(even)]
    if any(width > 1 or pitch < 6 for width in missed):  # One ragged pixel is only noise.
        return bands, len(bands) % 2 == 1 and 1.5 * max(widths[::2]) < min(widths[1::2])
    shared = [even.count(band) > 1 for band in even]
    places = zip(even, shared, map(int, middles), strict=True)
    return [
        (at, at + 1) if is_shared else band for band, is_shared, at in places
    ], 2.5 * wall < pitch
