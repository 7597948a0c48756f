"""Each look is printed, photocopied, and read back along the line between each two cells."""

from itertools import product
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import ImageColor

from mazeladder import draw_maze, make_maze
from mazeladder.jobs import finish
from mazeladder.maze.formats.end_marks import end_pictures
from mazeladder.maze.looks import PALETTES, STYLES, THICKNESSES, Look
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.shapes.outlines import OUTLINES
from mazeladder.maze.themes import THEMES
from mazeladder.paper.marks import THINNEST_LINE, Lines, Page, Rect
from mazeladder.paper.pdf import pages_as_pdf
from mazeladder.worksheets.layout.maze_item import MazeItem
from mazeladder.worksheets.layout.maze_marks import placement
from tests.maze.test_generators import built

GRIDS = [
    {"size": "9"},
    {"size": "9", "weave": "100"},
    {"size": "11", "mask": "cat"},
    {"size": "7", "shape": "hex"},
    {"size": "11x7", "shape": "triangle"},
    {"size": "5", "shape": "circle"},
]


@pytest.mark.parametrize(("look", "thickness"), list(product(STYLES, THICKNESSES)))
@pytest.mark.parametrize("fields", GRIDS, ids=str)
def test_a_photocopy_shows_every_wall_and_every_passage(fields, look, thickness):
    maze, area = built(seed="ink", **fields), Rect(0, 0, 70, 70)
    item = MazeItem(MazeSettings.from_fields(fields), maze, Look(look, thickness))
    marks = finish(item.draw(area, key=False)).marks
    assert all(mark.width >= THINNEST_LINE - 1e-9 for mark in marks if isinstance(mark, Lines))
    page = pypdfium2.PdfDocument(finish(pages_as_pdf([Page(70, 70, "", marks)], "")))[0]
    copy = page.render(scale=200 / 72).to_pil().convert("L")
    copy = copy.point(lambda shade: 255 * (shade > 128))
    scale, left, top = placement(finish(item.strokes(key=False)), area)
    dots = copy.width / 70
    geometry = maze.grid.geometry

    def pixel(cell):
        x, y = geometry.centre(cell)
        return (left + x * scale) * dots, (top + y * scale) * dots

    def is_clear(a, b):
        (x1, y1), (x2, y2) = pixel(a), pixel(b)
        steps = ((x1 + (x2 - x1) * at / 99, y1 + (y2 - y1) * at / 99) for at in range(100))
        return all(copy.getpixel((int(x), int(y))) for x, y in steps)

    tunnels = {crossing.walls[-1] for crossing in maze.grid.crossings}
    for wall, (a, b) in enumerate(zip(maze.grid.first, maze.grid.second, strict=True)):
        assert is_clear(a, b) == (not maze.standing[wall] and wall not in tunnels), (a, b)


def contrast(one, other):
    def luminance(colour):
        shares = (part / 255 for part in ImageColor.getrgb(colour))
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    low, high = sorted(map(luminance, (one, other)))
    return (high + 0.05) / (low + 0.05)


@pytest.mark.parametrize("name", PALETTES)
def test_walls_and_routes_stand_out_in_every_palette(name):
    _, light, dark = PALETTES[name]
    for colours, paper in ((light, "#fffdf8"), (dark, "#221f1b")):
        for ink, ground in product(
            (colours.wall, colours.route), (colours.floor, colours.path, paper)
        ):
            assert contrast(ink, ground) >= 3
        assert contrast(colours.wall, colours.hedge) >= 3
    assert light.wall in draw_maze(format="svg", palette=name)


def test_a_look_travels_in_the_link_and_changes_neither_the_maze_nor_the_version():
    look = {"look": "rounded", "thickness": "thick", "palette": "ocean", "theme": "bee"}
    plain, dressed = make_maze(seed="a"), make_maze(seed="a", **look)
    assert dressed["code"] == plain["code"] and dressed["link"].endswith("theme=bee&v=1")
    assert draw_maze(dressed["link"], format="svg") == draw_maze(seed="a", format="svg", **look)


def test_every_theme_has_its_own_pictures_in_an_svg():
    drawn = {draw_maze(size="4", seed="a", theme=theme, format="svg") for theme in THEMES}
    assert len(drawn) == len(THEMES) >= 12
    for svg in drawn:
        (ends,) = (group for group in ElementTree.fromstring(svg) if group.get("id") == "ends")
        assert len(ends.findall("{*}g")) == 2


@pytest.mark.parametrize("mask", ["", *OUTLINES])
def test_a_picture_outside_a_door_covers_no_cell(mask):
    for shape in ("square", "circle"):
        maze = built(shape=shape, mask=mask, seed="a")
        centres = list(map(maze.grid.geometry.centre, maze.grid.cells))
        for _, (x, y), side in end_pictures(maze, "mouse"):
            covered = [(a, b) for a, b in centres if (a - x) ** 2 + (b - y) ** 2 < (side / 2) ** 2]
            assert covered in ([], [(x, y)])
