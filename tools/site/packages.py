"""Prints where the packages that the site bundles are installed, with their licences."""

import json
from importlib.metadata import distribution

# From the name that is imported to the name that is installed.
_PACKAGES = {"grapheme": "graphemeu"} | {
    name: name for name in ("chardet", "et_xmlfile", "openpyxl", "pydyf", "segno")
}


def _describe(name: str) -> dict[str, str]:
    installed = distribution(_PACKAGES[name])
    files = (file for file in installed.files or () if file.name.startswith(("LICENSE", "LICENCE")))
    licence = "\n".join(file.read_text(encoding="utf-8") for file in files)
    folder = str(installed.locate_file(name))
    return {"name": name, "folder": folder, "licence": licence}


print(json.dumps([_describe(name) for name in _PACKAGES]))
