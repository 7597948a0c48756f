"""Comparing two pictures of the same words."""

import pytest
from PIL import ImageChops, ImageFilter

from tools.device_fonts import missing_fonts

needs_fonts = pytest.mark.skipif(bool(missing_fonts()), reason=f"needs {missing_fonts()}")


def ink(picture):
    dark = picture.convert("L").point(lambda grey: 255 * (grey < 128))
    return dark.crop(dark.getbbox())


def stray_share(one, other):
    """How much of either's ink is over two pixels from the other's."""
    one, other = ink(one), ink(other)
    assert one.size == pytest.approx(other.size, rel=0.02, abs=2)
    other = other.resize(one.size)
    return max(
        ImageChops.subtract(a, b.filter(ImageFilter.MaxFilter(5))).histogram()[255]
        / a.histogram()[255]
        for a, b in ((one, other), (other, one))
    )
