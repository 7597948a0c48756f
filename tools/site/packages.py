"""Prints where the packages that the site bundles are installed, with their licences."""

import json
from importlib.metadata import distribution

# From the name that is imported to the name that is installed.
_PACKAGES = {"grapheme": "graphemeu", "pydyf": "pydyf", "segno": "segno"}


def _describe(name: str) -> dict[str, str]:
    installed = distribution(_PACKAGES[name])
    licence = next(file for file in installed.files or () if file.name.startswith("LICENSE"))
    folder = str(installed.locate_file(name))
    return {"name": name, "folder": folder, "licence": licence.read_text(encoding="utf-8")}


print(json.dumps([_describe(name) for name in _PACKAGES]))
