"""Writes into build/ what Python tells JavaScript: the catalogue, sketches, types and languages."""

import json
from pathlib import Path

from tools.site.bridge_types import bridge_types
from tools.site.languages import build_languages, page_catalogue
from tools.site.sketches import sketches


def main() -> None:
    build = Path("build")
    build_languages(Path("languages"), build / "languages")
    (build / "catalogue.json").write_text(json.dumps(page_catalogue()))
    (build / "sketches.json").write_text(json.dumps(sketches()))
    (build / "bridge.d.ts").write_text(bridge_types())


if __name__ == "__main__":
    main()
