"""The fonts with which tests print other scripts. Run as a program, it installs them on Debian."""

from pathlib import Path

from tools.debian import install, is_root_on_debian

_FOLDER = Path("/usr/share/fonts/truetype")
_FILES = {
    "fonts-wqy-microhei": _FOLDER / "wqy/wqy-microhei.ttc",
    "fonts-dejavu-core": _FOLDER / "dejavu/DejaVuSans.ttf",
    "fonts-lohit-deva": _FOLDER / "lohit-devanagari/Lohit-Devanagari.ttf",
}
CHINESE, ARABIC, HINDI = map(str, _FILES.values())


def missing_fonts() -> list[str]:
    return [package for package, path in _FILES.items() if not path.exists()]


if __name__ == "__main__" and missing_fonts() and is_root_on_debian():
    install(*missing_fonts())
