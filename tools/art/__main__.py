"""Rebuild art/ from its npm packages: python -m tools.art"""

from pathlib import Path

from tools.art.fonts import font_files
from tools.art.pictures import picture_file


def art_files() -> dict[str, bytes]:
    return font_files() | {name: picture_file(name) for name in ("pictures.txt", "themes.txt")}


if __name__ == "__main__":
    for name, content in art_files().items():
        Path("art", name).write_bytes(content)
