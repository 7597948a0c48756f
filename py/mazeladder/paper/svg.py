"""A page as SVG, for the preview and for the browser's own printing."""

from mazeladder.paper.direction import has_right_to_left
from mazeladder.paper.fonts import FAMILY
from mazeladder.paper.marks import Boxes, Lines, Mark, Page, Picture, Region
from mazeladder.paper.pictures import SIDE, pictures
from mazeladder.paper.strokes import Cap, Stroke
from mazeladder.text.lines import one_line

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
# WebKit rounds each letter's width to whole units, so text is set large and then shrunk.
_ENLARGED = 20


def page_as_svg(page: Page) -> str:
    """One unit is one millimetre. There are no style attributes, which the site forbids."""
    width, height = f"{page.width:g}", f"{page.height:g}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}" role="img" aria-label="{escaped(page.label)}" '
        f'xml:lang="{page.language}" font-family="{FAMILY}, sans-serif" '
        'fill="#000" text-rendering="geometricPrecision">'
        f'<rect width="{width}" height="{height}" fill="#fff"/>'
        f"{''.join(map(_element, page.marks))}</svg>"
    )


def _element(mark: Mark) -> str:
    if isinstance(mark, Lines):
        dash = " ".join(f"{length:.2f}" for length in mark.dash) or "none"
        return (
            f'<path fill="none" stroke="{_grey(mark.grey)}" stroke-width="{mark.width:.2f}" '
            f"{line_ends(mark.cap)} "
            f'stroke-dasharray="{dash}" d="{"".join(map(path_data, mark.strokes))}"/>'
        )
    if isinstance(mark, Region):
        data = "".join(map(path_data, mark.outlines))
        return f'<path fill="{_grey(mark.grey)}" fill-rule="evenodd" d="{data}"/>'
    if isinstance(mark, Boxes):
        data = "".join(f"M{x:.3f} {y:.3f}h{w:.3f}v{h:.3f}h{-w:.3f}z" for x, y, w, h in mark.rects)
        return f'<path fill="{_grey(mark.grey)}" d="{data}"/>'
    if isinstance(mark, Picture):
        return picture_element(mark)
    text = one_line(mark.text)
    if has_right_to_left(text):  # Between these two, a line takes its first letter's direction.
        text = f"\u2068{text}\u2069"
    return (
        f'<text transform="translate({mark.x:.2f} {mark.y:.2f}) scale({1 / _ENLARGED})" '
        f'font-size="{mark.size * _ENLARGED:.1f}" '
        f'font-weight="{"bold" if mark.bold else "normal"}" text-anchor="{mark.align}">'
        f"{escaped(text)}</text>"
    )


def _grey(level: float) -> str:
    return "#" + f"{round(255 * level):02x}" * 3


def line_ends(cap: Cap) -> str:
    return f'stroke-linecap="{cap}" stroke-linejoin="{"miter" if cap == "square" else "round"}"'


def picture_element(picture: Picture) -> str:
    paths = "".join(
        f'<path fill-rule="{"evenodd" if is_even_odd else "nonzero"}" d="{path}"/>'
        for path, is_even_odd in pictures(picture.collection)[picture.name]
    )
    place = f"translate({picture.x:.2f} {picture.y:.2f}) scale({picture.side / SIDE:.5f})"
    return f'<g transform="{place}">{paths}</g>'


def path_data(stroke: Stroke) -> str:
    """To a hundredth of a millimetre."""
    parts = [f"M{stroke.start[0]:.2f} {stroke.start[1]:.2f}"]
    for (x, y), radius, clockwise, corner in stroke.moves:
        command = f"A{radius:.2f} {radius:.2f} 0 0 {int(clockwise)} " if radius else "L"
        if corner:
            command = f"Q{corner[0]:.2f} {corner[1]:.2f} "
        parts.append(f"{command}{x:.2f} {y:.2f}")
    return " ".join(parts)


def escaped(text: str) -> str:
    """Text that stays text, in an element or an attribute."""
    return text.translate(_ESCAPES)
