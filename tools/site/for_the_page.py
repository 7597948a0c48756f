"""Writes into build/ what Python tells JavaScript: the catalogue, sketches, types and languages."""

import json
import shutil
from pathlib import Path

from tools.site.bridge_types import bridge_types
from tools.site.languages import compile_language, page_catalogue
from tools.site.sketches import sketches


def main() -> None:
    build = Path("build")
    shutil.rmtree(build / "languages", ignore_errors=True)
    (build / "languages").mkdir(parents=True)
    (build / "catalogue.json").write_text(json.dumps(page_catalogue()))
    (build / "sketches.json").write_text(json.dumps(sketches()))
    (build / "bridge.d.ts").write_text(bridge_types())
    for path in Path("languages").glob("*.po"):
        for_python, for_the_page = compile_language(path)
        tag = path.stem.replace("_", "-")  # gettext writes pt_BR, and browsers pt-BR.
        (build / "languages" / f"{tag}.mo").write_bytes(for_python)
        (build / "languages" / f"{tag}.json").write_text(for_the_page, encoding="utf-8")


if __name__ == "__main__":
    main()
